import { MantineProvider, mergeThemeOverrides } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { RouterProvider } from "@tanstack/react-router";
import { type ReactNode, useEffect, useMemo } from "react";
import { Provider } from "urql";
import { client } from "../lib/client.ts";
import { LanguageContext } from "../lib/texts.ts";
import { commonTexts } from "../ui/texts.ts";
import { useLanguageChoice } from "./language.ts";
import { router } from "./router.tsx";
import { cssVariables, theme } from "./theme.ts";

export function App(): ReactNode {
  const [language] = useLanguageChoice();
  useEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  }, [language]);

  const labelledTheme = useMemo(() => {
    const closable = {
      defaultProps: { closeButtonProps: { "aria-label": commonTexts[language].close } },
    };
    return mergeThemeOverrides(theme, { components: { Modal: closable, Notification: closable } });
  }, [language]);

  return (
    <MantineProvider
      theme={labelledTheme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
    >
      <LanguageContext value={language}>
        <Provider value={client}>
          <RouterProvider router={router} />
          <Notifications position="top-center" limit={3} containerWidth={380} />
        </Provider>
      </LanguageContext>
    </MantineProvider>
  );
}
