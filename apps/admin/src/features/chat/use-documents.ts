import { useMediaQuery } from "@mantine/hooks";
import { useMemo, useState } from "react";
import { useQuery } from "urql";
import type { DocumentViewer } from "../../ui/chat/documents.ts";
import { DocumentsDocument, type DocumentsQuery } from "./generated/graphql.ts";

export type DocumentHead = NonNullable<DocumentsQuery["conversation"]>["documents"][number];

export interface Documents {
  all: DocumentHead[];
  /** Undefined while the panel is closed. */
  shown: DocumentHead | undefined;
  /** Beside the chat, and otherwise over it. */
  beside: boolean;
  viewer: DocumentViewer;
  close: () => void;
}

interface Panel {
  conversationId: string | undefined;
  title?: string;
  /** The reader closed it on this one, so its further revisions do not open it again. */
  closed?: boolean;
}

/** As the server compares them. */
function isSameTitle(first: string, second = ""): boolean {
  return first.normalize("NFKC").toLowerCase() === second.normalize("NFKC").toLowerCase();
}

export function useDocuments(conversationId: string | undefined): Documents {
  const beside = useMediaQuery("(min-width: 62em)", true, { getInitialValueInEffect: false });
  const [panel, setPanel] = useState<Panel>({ conversationId });
  if (panel.conversationId !== conversationId) setPanel({ conversationId });
  const [{ data }, refetch] = useQuery({
    query: DocumentsDocument,
    variables: { id: conversationId ?? "" },
    pause: !conversationId,
  });
  const conversation = data?.conversation;
  const all = conversation && conversation.id === conversationId ? conversation.documents : [];

  const viewer = useMemo(
    (): DocumentViewer => ({
      open(title) {
        refetch();
        setPanel({ conversationId, title });
      },
      written(title) {
        refetch();
        // A drawer that opened by itself would cover Stop and the agent's questions.
        if (!beside) return;
        setPanel((old) => (isSameTitle(title, old.title) ? old : { conversationId, title }));
      },
    }),
    [conversationId, beside, refetch],
  );

  const isOpen = panel.title !== undefined && !panel.closed;
  // A new document is in the list a moment after it is named.
  const shown = all.find(({ title }) => isSameTitle(title, panel.title)) ?? all.at(-1);
  return {
    all,
    shown: isOpen ? shown : undefined,
    beside,
    viewer,
    close: () => setPanel({ ...panel, closed: true }),
  };
}
