import { Badge, Group, Text } from "@mantine/core";
import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { EditorPanel } from "../../ui/editor/EditorPage.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { ServerToolsDocument } from "./generated/graphql.ts";
import { LeftOut } from "./LeftOut.tsx";
import classes from "./servers.module.css";
import { listsPerPerson, type ServerProps } from "./SettingRow.tsx";
import { texts } from "./texts.ts";

const effectColors: Record<string, string> = {
  read: "green",
  write: "iris",
  destructive: "yellow",
};
const noTools = { nodes: [], totalCount: 0, pageInfo: { hasNextPage: false, endCursor: null } };

export function ToolsPanel({ server }: ServerProps): ReactNode {
  const t = useTexts(texts);
  const isDoubted = !server.trusted && server.transport !== "OPENAPI";
  const hint = isDoubted ? t.untrustedHint : t.toolsHint;
  // Until then, the tools are stand-ins that only ask the person to connect.
  const namesOnly = listsPerPerson(server) && server.status === "NEEDS_CONNECTION";
  const empty = <EmptyState icon={Wrench} title={t.noTools} description={t.noToolsHint} />;
  return (
    <EditorPanel title={t.tools} description={namesOnly ? t.namesOnlyHint : hint}>
      <LeftOut items={server.leftOut} />
      {server.toolCount === 0 ? (
        empty
      ) : (
        <PagedList
          // A save or a check can change the list, so it is then asked for again.
          key={[server.revision, server.checkedAt].join()}
          query={ServerToolsDocument}
          variables={{ id: server.id }}
          select={(data) => data.mcpServer?.tools ?? noTools}
          searchLabel={t.searchTools}
          toolbar={
            <Text size="xs" c="dimmed">
              {t.toolCount(server.toolCount)}
            </Text>
          }
          empty={empty}
        >
          {(tools) => (
            <ul className={classes.tools}>
              {tools.map(({ id, name, description, effect }) => (
                <li key={id} className={classes.tool}>
                  <Group justify="space-between" gap="xs" wrap="nowrap">
                    <span className={classes.code}>{name}</span>
                    {!namesOnly && (
                      <Badge color={effectColors[effect]} flex="none">
                        {t.effects[effect]}
                      </Badge>
                    )}
                  </Group>
                  {!namesOnly && (
                    <Text
                      size="xs"
                      c="dimmed"
                      lineClamp={3}
                      title={description}
                      style={{ whiteSpace: "pre-line" }}
                    >
                      {description}
                    </Text>
                  )}
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      )}
    </EditorPanel>
  );
}
