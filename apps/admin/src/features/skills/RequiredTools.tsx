import { Badge, Input, Stack, Text } from "@mantine/core";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { type Editor, fieldProps } from "../../ui/editor/use-editor.tsx";
import list from "../../ui/list.module.css";
import { type Option, SearchPicker, useTyping } from "../../ui/SearchPicker.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { skillWords } from "../../ui/shareable/skill-words.ts";
import { InstalledToolsDocument, type InstalledToolsQuery } from "./generated/graphql.ts";
import { IconButton } from "./IconButton.tsx";
import { texts } from "./texts.ts";
import { useUnknownTools } from "./use-unknown-tools.ts";
import type { SkillValues } from "./values.ts";

export function RequiredTools({ editor }: { editor: Editor<SkillValues> }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const words = useTexts(skillWords);
  const { requiredTools: names, enforcement } = editor.values;
  const { readOnly, error, description = t.toolsHint } = fieldProps(editor, "requiredTools");
  const change = (requiredTools: string[]): void => editor.change({ requiredTools });

  const unknown = useUnknownTools(names);
  return (
    <>
      <Stack role="group" aria-label={labels.requiredTools} gap="xs">
        <Input.Description fz="xs">{description}</Input.Description>
        {names.length > 0 && (
          <ul className={list.rows}>
            {names.map((name) => (
              <Tool key={name} name={name} missing={unknown.includes(name)}>
                {!readOnly && (
                  <IconButton
                    label={t.remove(name)}
                    icon={X}
                    onClick={() => change(names.filter((other) => other !== name))}
                  />
                )}
              </Tool>
            ))}
          </ul>
        )}
        {!readOnly && (
          <ToolPicker chosen={names} error={error} onPick={(name) => change([...names, name])} />
        )}
      </Stack>
      <ChoiceField
        label={labels.enforcement}
        description={t.enforcementHints[enforcement]}
        choices={words.enforcement}
        value={enforcement}
        {...fieldProps(editor, "enforcement")}
        onChange={(choice) => editor.change({ enforcement: choice })}
      />
    </>
  );
}

function Tool({ name, missing, children }: ToolLabelProps & { children: ReactNode }): ReactNode {
  const [{ data }] = useQuery({ query: InstalledToolsDocument, variables: { search: name } });
  const namesakes = data?.tools.filter((tool) => tool.name === name) ?? [];
  return (
    <li className={list.row} style={{ padding: "4px 6px 4px 12px", minHeight: 36 }}>
      <ToolLabel name={name} tools={namesakes} missing={missing} />
      {children}
    </li>
  );
}

interface ToolLabelProps {
  name: string;
  /** A skill requires a tool by name, which several servers may have. */
  tools?: InstalledToolsQuery["tools"];
  missing?: boolean;
}

function ToolLabel({ name, tools = [], missing }: ToolLabelProps): ReactNode {
  const t = useTexts(texts);
  const servers = tools.flatMap(({ source }) => source ?? []).join(", ");
  return (
    <>
      <Text size="sm" truncate>
        {name}
      </Text>
      {servers && <Badge maw="40%">{servers}</Badge>}
      <Text size="xs" c="dimmed" truncate flex={1}>
        {tools[0]?.description}
      </Text>
      {missing && <Badge color="yellow">{t.notInstalled}</Badge>}
    </>
  );
}

interface ToolPickerProps {
  chosen: string[];
  error: ReactNode;
  onPick: (name: string) => void;
}

function ToolPicker({ chosen, error, onPick }: ToolPickerProps): ReactNode {
  const t = useTexts(texts);
  const typing = useTyping();
  const [query] = useQuery({
    query: InstalledToolsDocument,
    variables: { search: typing.search },
    pause: !typing.started,
  });
  const tools = query.data?.tools ?? [];
  const option = (name: string, label: ReactNode): Option => ({
    id: name,
    label,
    pick: () => onPick(name),
  });
  const options = [...Map.groupBy(tools, ({ name }) => name)].map(([name, namesakes]) =>
    option(name, <ToolLabel name={name} tools={namesakes} />),
  );
  const { search } = typing;
  if (search && !query.fetching && !tools.some(({ name }) => name === search)) {
    options.push(option(search, <ToolLabel name={t.requireAnyway(search)} missing />));
  }

  return (
    <SearchPicker
      aria-label={t.addTool}
      placeholder={t.addTool}
      leftSection={<Plus size={14} />}
      {...{ typing, query, error }}
      options={options.filter(({ id }) => !chosen.includes(id))}
      hasMore={false}
      nothing={t.noTools}
    />
  );
}
