import { Alert, Badge, Button, Group, Stack, Text, Title } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { PromptText } from "../../ui/editor/EditorPage.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { ErrorMessage } from "../../ui/problems.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { LoadingState } from "../../ui/states.tsx";
import { type OutlookFragment, PersonChoicesDocument } from "./generated/graphql.ts";
import { ItemSearch } from "./ItemSearch.tsx";
import { ModelName } from "./ModelName.tsx";
import type { Item } from "./selection.ts";
import { texts } from "./texts.ts";
import { useFinder } from "./use-finder.ts";
import type { Forecast } from "./use-outlook.ts";

const mostNames = 24;

type Lack = OutlookFragment["effective"]["missingTools"][number];

interface WhatWillRunProps {
  forecast: Forecast | undefined;
  /** Whose run it is. Undefined is the viewer's. */
  person: Item | undefined;
  /** Given to those who may look at someone else's run. */
  onPerson: ((person: Item | undefined) => void) | undefined;
}

export function WhatWillRun({ forecast, person, onPerson }: WhatWillRunProps): ReactNode {
  const t = useTexts(texts);
  const seesPeople = useViewer().has("user:read");
  const [mine, theirs] = forecast?.ofDraft
    ? [t.willRunDraft, t.willRunDraftFor]
    : [t.willRunSaved, t.willRunSavedFor];
  return (
    <Stack>
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap" mih={22}>
          <Text
            role="status"
            size="xs"
            flex={1}
            c={person ? undefined : "dimmed"}
            fw={person && 500}
          >
            {person ? theirs(person.name) : mine}
          </Text>
          {person && (
            <Button
              variant="default"
              size="compact-xs"
              flex="none"
              onClick={() => onPerson?.(undefined)}
            >
              {t.previewMine}
            </Button>
          )}
        </Group>
        {onPerson && seesPeople && <PersonSearch onPick={onPerson} />}
      </Stack>
      {!forecast && <LoadingState />}
      {forecast?.error && (
        <Alert role="note" color="yellow" icon={<CircleAlert />} title={t.cannotPreview}>
          <ErrorMessage error={forecast.error} />
        </Alert>
      )}
      {forecast?.outlook && <Outlook outlook={forecast.outlook} person={person} />}
    </Stack>
  );
}

function PersonSearch({ onPick }: { onPick: (person: Item) => void }): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const finder = useFinder(PersonChoicesDocument, (people) =>
    people
      .filter(({ active }) => active)
      .map(({ id, name, handle }) => ({
        id,
        name,
        description: handle,
        enabled: true,
        trashed: false,
      })),
  );
  return <ItemSearch label={t.previewFor} finder={finder} taken={[viewer]} onPick={onPick} />;
}

function Outlook({
  outlook: { model, effective },
  person,
}: { outlook: OutlookFragment } & Pick<WhatWillRunProps, "person">): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { problem, skills, omissions, systemPrompt } = effective;
  const { hiddenSkillCount, hiddenOmissionCount, undescribedSkillCount } = effective;
  const lacking = effective.missingTools.filter(({ leftOut }) => !leftOut);
  const reasons = { ...t.reasons, ...(person && { NO_ACCESS: t.notSharedWith(person.name) }) };
  const byReason = Map.groupBy(omissions, ({ reason, detail }) =>
    [reasons[reason], detail].filter(Boolean).join(": "),
  );
  return (
    <>
      {problem && (
        <Alert role="note" color="yellow" icon={<CircleAlert />} title={t.cannotRun}>
          {problem}
        </Alert>
      )}
      <Part title={labels.model}>
        <Group>
          <ModelName model={model} />
        </Group>
      </Part>
      <Part title={labels.skills}>
        {(skills.length > 0 || hiddenSkillCount === 0) && <Names items={skills} />}
        {hiddenSkillCount > 0 && <Text size="xs">{t.hiddenSkills(hiddenSkillCount)}</Text>}
        {undescribedSkillCount > 0 && <Text size="xs">{t.undescribed(undescribedSkillCount)}</Text>}
      </Part>
      <Part title={labels.tools}>
        <Names items={effective.tools} />
      </Part>
      {lacking.length > 0 && <MissingTools lacking={lacking} />}
      {omissions.length + hiddenOmissionCount > 0 && (
        <Part title={t.leftOut}>
          {[...byReason].map(([why, group]) => (
            <Affected key={why} why={why} items={group.map(({ reference }) => reference)} />
          ))}
          {hiddenOmissionCount > 0 && (
            <Text size="xs">{t.hiddenOmissions(hiddenOmissionCount)}</Text>
          )}
        </Part>
      )}
      {systemPrompt && (
        <Fold label={t.fullPrompt}>
          <PromptText>{systemPrompt}</PromptText>
        </Fold>
      )}
    </>
  );
}

/** The skills that run all the same. Strict ones are listed with what is left out. */
function MissingTools({ lacking }: { lacking: Lack[] }): ReactNode {
  const t = useTexts(texts);
  const byTools = Map.groupBy(lacking, ({ tools }) => tools.join(", "));
  return (
    <Part title={t.missingTools}>
      {[...byTools].map(([tools, group]) => (
        <Affected key={tools} why={t.lacks(tools)} items={group.map(({ skill }) => skill)} />
      ))}
    </Part>
  );
}

function Affected({ why, items }: { why: string; items: Item[] }): ReactNode {
  return (
    <div>
      <Text size="xs" mb={4} c="var(--mantine-color-yellow-light-color)">
        {why}
      </Text>
      <Names items={items} />
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack role="group" aria-label={title} gap={6}>
      <Title order={2} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

function Names({ items }: { items: Item[] }): ReactNode {
  const t = useTexts(texts);
  if (items.length === 0) return <Text size="xs">{t.nothing}</Text>;
  return (
    <Group gap={4}>
      {items.slice(0, mostNames).map(({ id, name, description }) => (
        <Badge key={id} variant="default" fz="xs" h={22} maw="100%" title={description}>
          {name}
        </Badge>
      ))}
      {items.length > mostNames && (
        <Text size="xs" c="dimmed">
          {t.andMore(items.length - mostNames)}
        </Text>
      )}
    </Group>
  );
}
