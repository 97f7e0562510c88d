import {
  alpha,
  createTheme,
  type CSSVariablesResolver,
  type MantineThemeColors,
} from "@mantine/core";

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, "PingFang SC", "Microsoft YaHei", sans-serif',
  fontFamilyMonospace: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
  fontSizes: { xs: "0.75rem", sm: "0.8125rem", md: "0.875rem", lg: "1rem", xl: "1.125rem" },
  headings: {
    fontWeight: "600",
    sizes: {
      h1: { fontSize: "1.25rem", lineHeight: "1.6" },
      h2: { fontSize: "0.875rem", lineHeight: "1.5" },
      h3: { fontSize: "0.8125rem", lineHeight: "1.5" },
    },
  },
  radius: { xs: "3px", sm: "5px", md: "7px", lg: "10px", xl: "16px" },
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  black: "#18181b",
  primaryColor: "iris",
  primaryShade: 6,
  colors: {
    iris: [
      "#f3f3ff",
      "#e7e7fd",
      "#cfcefa",
      "#b2b0f7",
      "#9c99f3",
      "#716de4",
      "#5450d6",
      "#4743bd",
      "#3b389e",
      "#2f2d7d",
    ],
    gray: [
      "#f8f8f9",
      "#f1f1f3",
      "#e8e8eb",
      "#e0e0e4",
      "#d4d4d9",
      "#a1a1aa",
      "#66666f",
      "#52525b",
      "#3f3f46",
      "#27272a",
    ],
    dark: [
      "#e8e8eb",
      "#c4c4cb",
      "#9d9da7",
      "#74747e",
      "#2e2e34",
      "#252529",
      "#1b1b1f",
      "#131316",
      "#0d0d0f",
      "#09090b",
    ],
    red: [
      "#fef3f2",
      "#fee4e2",
      "#fecdca",
      "#fda29b",
      "#f97066",
      "#e5484d",
      "#c9282d",
      "#b42025",
      "#a01a1f",
      "#8a1418",
    ],
    yellow: [
      "#fffaeb",
      "#fef0c7",
      "#fedf89",
      "#fec84b",
      "#fdb022",
      "#dc8a06",
      "#a85b00",
      "#934f00",
      "#824500",
      "#713b00",
    ],
    green: [
      "#edfcf2",
      "#d9f7e3",
      "#aaf0c4",
      "#73e2a3",
      "#3ccb7f",
      "#16a35c",
      "#0b7f45",
      "#096c3b",
      "#095c37",
      "#084c2e",
    ],
  },
  components: {
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    Badge: { defaultProps: { variant: "light", color: "gray", radius: "sm" } },
    InputWrapper: { defaultProps: { withAsterisk: false } },
    Menu: {
      defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false },
    },
    Modal: {
      defaultProps: {
        radius: "lg",
        padding: "lg",
        yOffset: "12dvh",
        overlayProps: { backgroundOpacity: 0.45 },
        transitionProps: { transition: "fade", duration: 100 },
      },
    },
    Paper: { defaultProps: { radius: "lg" } },
    SegmentedControl: { defaultProps: { withItemsBorders: false, transitionDuration: 100 } },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Tooltip: { defaultProps: { openDelay: 300, fz: "xs" } },
  },
});

/** Badges and notices keep their hue on a dark page. */
function darkTints(colors: MantineThemeColors): Record<string, string> {
  const tints = (["iris", "red", "yellow", "green"] as const).flatMap((name) => [
    [`--mantine-color-${name}-light`, alpha(colors[name]![5], 0.16)],
    [`--mantine-color-${name}-light-color`, colors[name]![3]],
  ]);
  return Object.fromEntries(tints);
}

export const cssVariables: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    "--cadre-border": colors.gray[2],
    "--cadre-subtle": colors.gray[0],
    "--cadre-hover": colors.gray[1],
    "--mantine-color-default-border": colors.gray[3],
    "--mantine-color-placeholder": "#74747e",
  },
  dark: {
    "--cadre-border": colors.dark[5],
    "--cadre-subtle": colors.dark[8],
    "--cadre-hover": colors.dark[6],
    ...darkTints(colors),
    "--mantine-color-gray-light": colors.dark[5],
    "--mantine-color-gray-light-hover": colors.dark[4],
    "--mantine-color-gray-light-color": colors.dark[1],
    "--mantine-color-error": colors.red[4],
    "--mantine-color-placeholder": "#8a8a94",
  },
});
