import { Box, Stack, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { InboxCount } from "../features/inbox/InboxCount.tsx";
import { useTexts } from "../lib/texts.ts";
import { useViewer } from "../lib/viewer.ts";
import { Logo } from "../ui/Logo.tsx";
import { AccountMenu } from "./AccountMenu.tsx";
import { mayOpen, sections } from "./places.ts";
import classes from "./Shell.module.css";
import { texts } from "./texts.ts";

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  return (
    <Stack h="100%" gap={0} p={10}>
      <Box px={8} pt={8} pb={18}>
        <Logo />
      </Box>
      <Stack component="nav" aria-label={t.mainNavigation} gap={18} flex={1} pb="xs">
        {sections.map(({ heading, places }) => {
          const offered = places.filter(({ to }) => mayOpen(viewer, to));
          if (offered.length === 0) return null;
          return (
            <Stack key={heading} gap={2}>
              {heading && (
                <Text size="xs" c="dimmed" px={10} pb={2}>
                  {t[heading]}
                </Text>
              )}
              {offered.map(({ to, label, icon: Icon }) => (
                <Link
                  key={to}
                  to={to}
                  className={`${classes.item} mantine-focus-auto`}
                  onClick={onNavigate}
                >
                  <Icon />
                  {t[label]}
                  {to === "/inbox" && <InboxCount />}
                </Link>
              ))}
            </Stack>
          );
        })}
      </Stack>
      <AccountMenu onNavigate={onNavigate} />
    </Stack>
  );
}
