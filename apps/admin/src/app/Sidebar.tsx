import { Box, Stack } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { BookOpenText, Bot, Cpu, House, MessageSquare, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { useViewer } from "../lib/viewer.ts";
import { Logo } from "../ui/Logo.tsx";
import { AccountMenu } from "./AccountMenu.tsx";
import classes from "./Shell.module.css";
import { texts } from "./texts.ts";

const places = [
  { to: "/", label: "home", icon: House, needs: null },
  { to: "/chat", label: "chat", icon: MessageSquare, needs: "chat:use" },
  { to: "/agents", label: "agents", icon: Bot, needs: null },
  { to: "/skills", label: "skills", icon: BookOpenText, needs: null },
  { to: "/models", label: "models", icon: Cpu, needs: "model:manage" },
  { to: "/people", label: "people", icon: Users, needs: "user:read" },
] as const;

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const offered = places.filter(({ needs }) => !needs || viewer.has(needs));
  return (
    <Stack h="100%" gap={0} p={10}>
      <Box px={8} pt={8} pb={18}>
        <Logo />
      </Box>
      <Stack component="nav" aria-label={t.mainNavigation} gap={2} flex={1}>
        {offered.map(({ to, label, icon: Icon }) => (
          <Link
            key={to}
            to={to}
            className={`${classes.item} mantine-focus-auto`}
            onClick={onNavigate}
          >
            <Icon />
            {t[label]}
          </Link>
        ))}
      </Stack>
      <AccountMenu onNavigate={onNavigate} />
    </Stack>
  );
}
