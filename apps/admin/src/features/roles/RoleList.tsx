import { Accordion, Box, Group, Paper, Text } from "@mantine/core";
import { Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { personTexts } from "../../ui/person-texts.ts";
import type { PermissionFragment, RoleFragment } from "./generated/graphql.ts";
import { PermissionGroups } from "./PermissionGroups.tsx";
import { RoleActions } from "./RoleActions.tsx";
import classes from "./RoleList.module.css";
import { texts } from "./texts.ts";

interface RoleListProps {
  roles: RoleFragment[];
  catalogue: PermissionFragment[];
}

export function RoleList({ roles, catalogue }: RoleListProps): ReactNode {
  const t = useTexts(texts);
  const words = useTexts(personTexts);
  const manages = useViewer().has("role:manage");
  return (
    <Paper withBorder className={classes.list}>
      <Accordion multiple chevronPosition="left" chevron={<ChevronDown />} classNames={classes}>
        {roles.map((role) => (
          <Accordion.Item key={role.id} value={role.id}>
            <Group gap={0} wrap="nowrap" className={classes.head}>
              <Accordion.Control>
                <Group gap="2px 16px">
                  <Box flex="1 1 260px">
                    <Text size="sm" fw={600}>
                      {words.role(role).name}
                    </Text>
                    <Text size="xs" c="dimmed">
                      {words.role(role).description}
                    </Text>
                  </Box>
                  <Text size="xs" c="dimmed">
                    {t.count(role.permissions.length, catalogue.length)}
                  </Text>
                </Group>
              </Accordion.Control>
              {manages && (
                <Box w={40} flex="none">
                  {role.grantable && <RoleActions role={role} catalogue={catalogue} />}
                </Box>
              )}
            </Group>
            <Accordion.Panel>
              <Held permissions={catalogue.filter(({ name }) => role.permissions.includes(name))} />
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Paper>
  );
}

function Held({ permissions }: { permissions: PermissionFragment[] }): ReactNode {
  const t = useTexts(texts);
  if (permissions.length === 0) {
    return (
      <Text size="sm" c="dimmed" pb="md">
        {t.noPermissions}
      </Text>
    );
  }
  return (
    <PermissionGroups permissions={permissions}>
      {(name, description) => (
        <Group gap={8} wrap="nowrap" align="flex-start" title={name}>
          <Check size={14} className={classes.tick} />
          <Text size="sm">{description}</Text>
        </Group>
      )}
    </PermissionGroups>
  );
}
