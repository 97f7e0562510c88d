import { ActionIcon, Button, Group, Text, TextInput, Title, Tooltip } from "@mantine/core";
import { useDebouncedValue, useHotkeys } from "@mantine/hooks";
import { Link, useLocation } from "@tanstack/react-router";
import { ArrowLeft, Search, SquarePen, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import { Loaded } from "../../ui/states.tsx";
import { commonTexts } from "../../ui/texts.ts";
import classes from "./ConversationList.module.css";
import { ConversationMenu } from "./ConversationMenu.tsx";
import { ConversationsDocument, type ListedFragment } from "./generated/graphql.ts";
import { chatTexts } from "./texts.ts";

interface Navigating {
  onNavigate?: () => void;
}

export function ConversationList({ onNavigate }: Navigating): ReactNode {
  const t = useTexts(chatTexts);
  const trashed = useLocation({ select: ({ hash }) => hash === "trash" });
  const searchField = useRef<HTMLInputElement>(null);
  useHotkeys([["/", () => searchField.current?.focus()]]);
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const title = trashed ? t.trash : t.conversations;
  const searchLabel = trashed ? t.searchTrash : t.search;

  return (
    <nav aria-label={title} className={classes.list}>
      <Group h={47} flex="none" pl={18} pr={10} justify="space-between">
        <Title order={2}>{title}</Title>
        <Tooltip label={t.newChat}>
          <ActionIcon component={Link} to="/chat" aria-label={t.newChat} onClick={onNavigate}>
            <SquarePen />
          </ActionIcon>
        </Tooltip>
      </Group>
      <TextInput
        ref={searchField}
        type="search"
        mx={8}
        aria-label={searchLabel}
        placeholder={searchLabel}
        leftSection={<Search />}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <div className={classes.rows}>
        <Rows key={String(trashed)} search={search} trashed={trashed} onNavigate={onNavigate} />
      </div>
      <ButtonLink
        to="."
        search
        hash={trashed ? undefined : "trash"}
        variant="subtle"
        color="gray"
        c="dimmed"
        justify="flex-start"
        flex="none"
        m={8}
        leftSection={trashed ? <ArrowLeft /> : <Trash2 />}
      >
        {trashed ? t.backToConversations : t.trash}
      </ButtonLink>
    </nav>
  );
}

interface RowsProps extends Navigating {
  search: string;
  trashed: boolean;
  after?: string | null;
}

/** One page, which holds the next once that is asked for. */
function Rows(props: RowsProps): ReactNode {
  const { search, trashed, after } = props;
  const t = useTexts(chatTexts);
  const common = useTexts(commonTexts);
  const query = useQuery({
    query: ConversationsDocument,
    variables: { search: search || undefined, trashed, after },
  });
  const [continued, setContinued] = useState(false);
  const whenEmpty = trashed ? t.trashEmpty : t.noConversations;

  return (
    <Loaded query={query}>
      {({ conversations: { nodes, pageInfo } }) => (
        <>
          {nodes.length === 0 && !after && (
            <Text size="sm" c="dimmed" ta="center" p="lg">
              {search ? common.noMatch(search) : whenEmpty}
            </Text>
          )}
          {nodes.map((conversation) => (
            <Row key={conversation.id} conversation={conversation} onNavigate={props.onNavigate} />
          ))}
          {pageInfo.hasNextPage && continued && <Rows {...props} after={pageInfo.endCursor} />}
          {pageInfo.hasNextPage && !continued && (
            <Button fullWidth variant="subtle" color="gray" onClick={() => setContinued(true)}>
              {t.showMore}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function Row({
  conversation,
  onNavigate,
}: Navigating & { conversation: ListedFragment }): ReactNode {
  const { id, title, agent, updatedAt } = conversation;
  return (
    <div className={classes.row}>
      <Link to="/chat/$conversationId" params={{ conversationId: id }} hash onClick={onNavigate}>
        <Text size="sm" fw={500} truncate>
          {title}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          <RelativeTime value={updatedAt} />
          {agent && ` · ${agent.name}`}
        </Text>
      </Link>
      <ConversationMenu conversation={conversation} />
    </div>
  );
}
