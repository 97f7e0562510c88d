import { Menu, Text, UnstyledButton, useMantineColorScheme } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import {
  ArrowUpRight,
  Braces,
  Check,
  ChevronsUpDown,
  CircleUserRound,
  KeyRound,
  LogOut,
} from "lucide-react";
import type { ReactNode } from "react";
import { signOut } from "../features/access/session.ts";
import { useTexts } from "../lib/texts.ts";
import { useViewer } from "../lib/viewer.ts";
import { useLanguageChoice } from "./language.ts";
import classes from "./Shell.module.css";
import { texts } from "./texts.ts";

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const [language, setLanguage] = useLanguageChoice();

  return (
    <Menu position="top-start" width={232} checkIcon={<Check size={14} />}>
      <Menu.Target>
        <UnstyledButton
          className={classes.item}

          aria-label={t.accountMenu(viewer.name)}
        >
          <CircleUserRound />
          <Text span inherit truncate flex={1} c="var(--mantine-color-text)">
            {viewer.name}
          </Text>
          <ChevronsUpDown size={14} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{viewer.email}</Menu.Label>
        <Menu.Item component={Link} to="/account" leftSection={<KeyRound />} onClick={onNavigate}>
          {t.account}
        </Menu.Item>
        <Menu.Item
          component="a"
          href="/graphiql"
          target="_blank"
          leftSection={<Braces />}
          rightSection={<ArrowUpRight size={14} />}
        >
          GraphiQL
        </Menu.Item>
        <Menu.Divider />
        <Menu.Label>{t.theme}</Menu.Label>
        <Menu.RadioGroup
          value={colorScheme}
          onChange={(value) => setColorScheme(value as typeof colorScheme)}
        >
          {Object.entries(t.themes).map(([value, label]) => (
            <Menu.RadioItem key={value} value={value}>
              {label}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
        <Menu.Divider />
        <Menu.Label>{t.language}</Menu.Label>
        <Menu.RadioGroup
          value={language}
          onChange={(value) => setLanguage(value as typeof language)}
        >
          <Menu.RadioItem value="en" lang="en">
            English
          </Menu.RadioItem>
          <Menu.RadioItem value="zh" lang="zh-Hans">
            中文
          </Menu.RadioItem>
        </Menu.RadioGroup>
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          {t.signOut}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
