import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ServerFragment, SettingsFragment } from "./generated/graphql.ts";
import classes from "./servers.module.css";

export interface ServerProps {
  server: ServerFragment;
}

export interface SettingsProps extends ServerProps {
  settings: SettingsFragment;
}

export function mayWrite(server: ServerFragment, field: string): boolean {
  return !server.trashed && server.writableFields.includes(field);
}

/** An MCP server may offer each account other tools. */
export function listsPerPerson({ perPerson, transport }: ServerFragment): boolean {
  return perPerson && transport !== "OPENAPI";
}

interface SettingRowProps {
  label: string;
  actions: ReactNode;
  children: ReactNode;
}

export function SettingRow({ label, actions, children }: SettingRowProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={classes.setting}>
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text component="div" size="sm">
        {children}
      </Text>
      <div>{actions}</div>
    </div>
  );
}
