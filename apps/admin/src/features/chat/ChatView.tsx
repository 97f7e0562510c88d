import { ActionIcon, Drawer } from "@mantine/core";
import { useDisclosure, useMediaQuery } from "@mantine/hooks";
import { useParams } from "@tanstack/react-router";
import { PanelLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { loadMarkdown } from "../../ui/chat/use-markdown.ts";
import classes from "./ChatView.module.css";
import { Conversation } from "./Conversation.tsx";
import { ConversationList } from "./ConversationList.tsx";
import { DocumentPanel } from "./DocumentPanel.tsx";
import { NewConversation } from "./NewConversation.tsx";
import { chatTexts } from "./texts.ts";
import { useDocuments } from "./use-documents.ts";

// It loads while the messages do, so that they are laid out only once.
void loadMarkdown();

export function ChatView(): ReactNode {
  const t = useTexts(chatTexts);
  const { conversationId } = useParams({ strict: false });
  const documents = useDocuments(conversationId);
  // An open document takes the list's room on all but the widest screens.
  const wide = useMediaQuery(`(min-width: ${documents.shown ? 105 : 62}em)`, true, {
    getInitialValueInEffect: false,
  });
  const [listOpened, drawer] = useDisclosure();

  const listButton = !wide && (
    <ActionIcon size="lg" ml={-8} aria-label={t.showConversations} onClick={drawer.open}>
      <PanelLeft />
    </ActionIcon>
  );

  return (
    <div className={classes.view}>
      {wide ? (
        <div className={classes.side}>
          <ConversationList />
        </div>
      ) : (
        <Drawer.Root opened={listOpened} onClose={drawer.close} size={300}>
          <Drawer.Overlay />
          <Drawer.Content aria-label={t.conversations}>
            <ConversationList onNavigate={drawer.close} />
          </Drawer.Content>
        </Drawer.Root>
      )}
      <div className={classes.pane}>
        {conversationId ? (
          <Conversation
            key={conversationId}
            id={conversationId}
            documents={documents}
            listButton={listButton}
          />
        ) : (
          <NewConversation listButton={listButton} />
        )}
      </div>
      <DocumentPanel documents={documents} />
    </div>
  );
}
