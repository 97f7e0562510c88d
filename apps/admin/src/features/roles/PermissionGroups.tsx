import { Box, Stack, Text } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { PermissionFragment } from "./generated/graphql.ts";
import { permissionTexts, type Thing } from "./permission-texts.ts";

interface PermissionGroupsProps {
  permissions: PermissionFragment[];
  children: (name: string, description: string) => ReactNode;
}

/** Lays permissions out in columns, under the things that they are about. */
export function PermissionGroups({ permissions, children }: PermissionGroupsProps): ReactNode {
  const t = useTexts(permissionTexts);
  const byThing = Map.groupBy(permissions, ({ name }) => name.split(":")[0] as Thing);
  return (
    <Box style={{ columns: "280px", columnGap: 32 }}>
      {[...byThing].map(([thing, members]) => (
        <Stack
          key={thing}
          role="group"
          aria-label={t.things[thing]}
          gap={6}
          pb="md"
          style={{ breakInside: "avoid" }}
        >
          <Text size="xs" fw={500} c="dimmed">
            {t.things[thing]}
          </Text>
          {members.map((permission) => (
            <Fragment key={permission.name}>
              {children(permission.name, t.describe(permission))}
            </Fragment>
          ))}
        </Stack>
      ))}
    </Box>
  );
}
