import { Button, Drawer, Text } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import type { ThingProps } from "../shareable/controls.tsx";
import { Loaded } from "../states.tsx";
import { commonTexts } from "../texts.ts";
import { RevisionsDocument } from "./generated/graphql.ts";
import classes from "./history.module.css";
import { RevisionEntry } from "./RevisionEntry.tsx";
import { texts } from "./texts.ts";
import { type Restorer, useRestore } from "./use-restore.tsx";

export function HistoryDrawer({ thing, onClose }: ThingProps & { onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const restorer = useRestore(thing.id, onClose);
  return (
    <>
      <Drawer
        opened
        onClose={onClose}
        closeOnEscape={!restorer.asking}
        title={t.title(thing.name)}
        position="right"
        size={640}
        padding="lg"
        overlayProps={{ backgroundOpacity: 0.45 }}
        closeButtonProps={{ "aria-label": common.close }}
        classNames={{ title: classes.title, content: classes.drawer }}
      >
        <Text size="sm" c="dimmed" mb="lg">
          {t.intro}
        </Text>
        <RevisionPage thing={thing} restorer={restorer} />
      </Drawer>
      {restorer.dialog}
    </>
  );
}

interface RevisionPageProps extends ThingProps {
  restorer: Restorer;
  /** Set on every page but the first. */
  following?: { after: string | null; newest: number };
}

/** One page of revisions, followed on request by the next. */
function RevisionPage({ thing, restorer, following }: RevisionPageProps): ReactNode {
  const t = useTexts(texts);
  const [continued, setContinued] = useState(false);
  const query = useQuery({
    query: RevisionsDocument,
    variables: { id: thing.id, after: following?.after },
  });

  // A newer save, or a refusal that may stem from one, belongs at the top.
  const [, refetch] = query;
  const isFirst = !following;
  useEffect(() => {
    if (isFirst) refetch();
  }, [isFirst, refetch, thing.revision, restorer.refusal]);

  return (
    <Loaded query={query}>
      {({ revisions: { nodes, pageInfo } }) => {
        const newest = following?.newest ?? nodes[0]!.number;
        const older = continued ? (
          <RevisionPage
            thing={thing}
            restorer={restorer}
            following={{ after: pageInfo.endCursor, newest }}
          />
        ) : (
          <Button variant="default" fullWidth onClick={() => setContinued(true)}>
            {t.older}
          </Button>
        );
        return (
          <>
            {nodes.map((revision) => (
              <RevisionEntry
                key={revision.number}
                revision={revision}
                isCurrent={revision.number === newest}
                onRestore={
                  thing.trashed ? undefined : () => restorer.restore(revision.number, newest)
                }
                refusal={
                  restorer.refusal?.revision === revision.number
                    ? restorer.refusal.error
                    : undefined
                }
              />
            ))}
            {pageInfo.hasNextPage && older}
          </>
        );
      }}
    </Loaded>
  );
}
