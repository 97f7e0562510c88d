import { VISIBILITIES } from "@cadre/rules";
import { Button, Center, Group, Loader, Modal, SegmentedControl, Stack, Text } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Link } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ErrorAlert } from "../problems.tsx";
import { type ThingProps, visibilityIcons } from "../shareable/controls.tsx";
import { shareableTexts } from "../shareable/texts.ts";
import { Loaded } from "../states.tsx";
import { commonTexts } from "../texts.ts";
import { SharingDocument } from "./generated/graphql.ts";
import { GrantList } from "./GrantList.tsx";
import { RecipientSearch } from "./RecipientSearch.tsx";
import classes from "./ShareDialog.module.css";
import { ShareGaps } from "./ShareGaps.tsx";
import { texts } from "./texts.ts";
import { type Sharing, useSharing } from "./use-sharing.tsx";

interface ShareDialogProps extends ThingProps {
  onClose: () => void;
  onGone: () => void;
}

/** Each change takes effect at once. */
export function ShareDialog({ thing, onClose, onGone }: ShareDialogProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const canSearch = useViewer().has("user:read");
  const clipboard = useClipboard();
  const query = useQuery({ query: SharingDocument, variables: { id: thing.id } });
  const grants = query[0].data?.sharing.grants ?? [];
  const sharing = useSharing(thing, grants, onGone);
  const [narrowedId, setNarrowedId] = useState<string>();
  // Fields that are ticked but not applied must not pass for done.
  const unapplied = grants.some(({ recipient }) => recipient.id === narrowedId);
  const hasRecipients = thing.visibility === "PUBLIC" || grants.length > 0;
  const taken = [thing.owner?.id, ...grants.map(({ recipient }) => recipient.id)];

  return (
    <>
      <Modal
        opened
        onClose={onClose}
        closeOnEscape={!sharing.asking}
        title={t.title(thing.name)}
        size={560}
        classNames={{ content: classes.content }}
      >
        <Loaded query={query}>
          {(data) => (
            <Stack>
              <VisibilityChoice thing={thing} sharing={sharing} />
              {canSearch && (
                <RecipientSearch
                  taken={taken}
                  onPick={(recipient) => sharing.grant(recipient, "USE")}
                />
              )}
              <GrantList
                thing={thing}
                grants={grants}
                fields={data.sharing.fields}
                narrowedId={narrowedId}
                onNarrow={setNarrowedId}
                sharing={sharing}
              />
              {thing.__typename === "Agent" && hasRecipients && (
                <ShareGaps agentId={thing.id} sharing={sharing} />
              )}
              <Stack gap="sm" className={classes.footer}>
                <ErrorAlert error={sharing.error} />
                <Group gap="sm">
                  <Button
                    variant="default"
                    mr="auto"
                    leftSection={clipboard.copied ? <Check /> : <Link />}
                    onClick={() => clipboard.copy(location.origin + location.pathname)}
                  >
                    {clipboard.copied ? t.copied : t.copyLink}
                  </Button>
                  {sharing.busy && (
                    <Loader role="status" aria-label={common.loading} size="xs" color="gray" />
                  )}
                  <Button disabled={unapplied} onClick={onClose}>
                    {t.done}
                  </Button>
                </Group>
              </Stack>
            </Stack>
          )}
        </Loaded>
      </Modal>
      {sharing.dialog}
    </>
  );
}

function VisibilityChoice({ thing, sharing }: ThingProps & { sharing: Sharing }): ReactNode {
  const t = useTexts(texts);
  const { visibilities } = useTexts(shareableTexts);
  const offered = VISIBILITIES.filter(
    (value) => value !== "PUBLIC" || value === thing.visibility || thing.can.publish,
  );
  const data = offered.map((value) => {
    const Icon = visibilityIcons[value];
    const label = (
      <Center pos="relative" h={22} style={{ gap: 6 }}>
        <Icon size={14} />
        {visibilities[value]}
      </Center>
    );
    return { value, label };
  });
  return (
    <Stack gap={6}>
      <SegmentedControl
        aria-label={t.visibility}
        fullWidth
        data={data}
        value={thing.visibility}
        onChange={sharing.setVisibility}
      />
      <Text size="xs" c="dimmed" aria-live="polite">
        {t.visibilityHints[thing.visibility]}
      </Text>
    </Stack>
  );
}
