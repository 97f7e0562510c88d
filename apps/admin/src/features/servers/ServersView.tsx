import { Box, Text, ThemeIcon } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { Braces, Plug, Plus, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EnabledSwitch, VisibilityBadge } from "../../ui/shareable/controls.tsx";
import { ThingActions } from "../../ui/shareable/ThingActions.tsx";
import { EmptyTrash, TrashFilter, useInTrash } from "../../ui/shareable/trash.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { type ServerRowFragment, ServersDocument } from "./generated/graphql.ts";
import classes from "./servers.module.css";
import { StatusBadge } from "./StatusBadge.tsx";
import { texts } from "./texts.ts";

const icons = { HTTP: <Plug />, STDIO: <SquareTerminal />, OPENAPI: <Braces /> };

export function ServersView(): ReactNode {
  const t = useTexts(texts);
  const canCreate = useViewer().has("mcpServer:create");
  const trashed = useInTrash();
  const add = (
    <ButtonLink to="/servers/new" leftSection={<Plus />}>
      {t.addServer}
    </ButtonLink>
  );
  return (
    <Page title={t.servers} description={t.intro} actions={canCreate && add}>
      <PagedList
        query={ServersDocument}
        variables={{ trashed }}
        select={(data) => data.mcpServers}
        searchLabel={t.search}
        toolbar={<TrashFilter />}
        empty={
          trashed ? (
            <EmptyTrash />
          ) : (
            <EmptyState icon={Plug} title={t.none} description={canCreate && t.noneHint} />
          )
        }
      >
        {(servers) => (
          <ul className={list.rows}>
            {servers.map((server) => (
              <ServerRow key={server.id} server={server} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function ServerRow({ server }: { server: ServerRowFragment }): ReactNode {
  const t = useTexts(texts);
  const about = [
    t.transports[server.transport],
    server.host,
    server.owner?.name,
    server.description,
  ];
  return (
    <li className={`${list.row} ${classes.row}`}>
      <ThemeIcon variant="default" size={32} c="dimmed">
        {icons[server.transport]}
      </ThemeIcon>
      <Box flex={1} miw={0}>
        <Link to="/servers/$id" params={{ id: server.id }} className={list.link}>
          {server.name}
        </Link>
        <Text size="xs" c="dimmed" truncate>
          {about.filter(Boolean).join(" · ")}
        </Text>
      </Box>
      <div className={classes.facts}>
        <StatusBadge server={server} />
        <Text size="xs" c="dimmed">
          {t.toolCount(server.toolCount)}
        </Text>
        <VisibilityBadge thing={server} />
      </div>
      <div className={classes.controls}>
        {server.can.toggle && <EnabledSwitch thing={server} />}
        <ThingActions thing={server} />
      </div>
    </li>
  );
}
