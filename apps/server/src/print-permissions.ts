// Writes the permissions reference from the catalogue. `npm run generate` calls it.
import { writeFileSync } from "node:fs";
import {
  ALL_PERMISSIONS,
  BUILT_IN_ROLES,
  FIELD_PERMISSIONS,
  grantableFields,
  type Permission,
  PERMISSIONS,
  SHAREABLE_KINDS,
} from "@cadre/rules";

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const code = (name: string): string => `\`${name}\``;

function permissionsReference(): string {
  const roles = Object.entries(BUILT_IN_ROLES);
  const ticks = (permission: Permission): string[] =>
    roles.map(([, { permissions }]) => (permissions.includes(permission) ? "✓" : ""));
  const fieldsOf = (fields: readonly string[]): string[] =>
    fields.map((field) => {
      const permission = FIELD_PERMISSIONS[field];
      return permission ? `${code(field)} (also needs ${code(permission)})` : code(field);
    });

  const sections = [
    "<!-- Written by `npm run generate` from packages/rules. Do not edit. -->",
    "# Permissions",
    "A role is a named set of permissions, and a person holds those of all their roles. A " +
      "permission on skills, agents or servers counts only where [sharing](sharing.md) also allows it. " +
      "The web app's Chat view needs both `chat:use` and `agent:read`.",
    "## Built-in roles",
    table(
      ["Role", "Who it is for"],
      roles.map(([name, { description }]) => [name, description]),
    ),
    "## The catalogue",
    table(
      ["Permission", "Lets a person", ...roles.map(([name]) => name)],
      ALL_PERMISSIONS.map((name) => [code(name), PERMISSIONS[name], ...ticks(name)]),
    ),
    "## Fields to which an edit grant can be narrowed",
    table(
      ["Kind", "Fields"],
      SHAREABLE_KINDS.map((kind) => [kind, fieldsOf(grantableFields(kind)).join(", ")]),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

writeFileSync(new URL("../../../docs/permissions.md", import.meta.url), permissionsReference());
