import { Box, Button, Group, Menu, Text } from "@mantine/core";
import { Check, ChevronDown, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import list from "../list.module.css";
import type { ThingProps } from "../shareable/controls.tsx";
import { useFieldName } from "../shareable/field-names.ts";
import { FieldChoice } from "./FieldChoice.tsx";
import type { GrantFragment } from "./generated/graphql.ts";
import { RecipientLabel } from "./RecipientLabel.tsx";
import { texts } from "./texts.ts";
import type { Sharing } from "./use-sharing.tsx";

const choices = ["USE", "NARROWED", "EDIT", "MANAGE"] as const;

interface GrantProps extends ThingProps {
  /** What an edit grant can be narrowed to. */
  fields: string[];
  sharing: Sharing;
  /** The recipient whose fields are being chosen. */
  narrowedId: string | undefined;
  onNarrow: (id: string | undefined) => void;
}

export function GrantList({
  grants,
  ...props
}: GrantProps & { grants: GrantFragment[] }): ReactNode {
  const t = useTexts(texts);
  const { owner } = props.thing;
  return (
    <ul aria-label={t.whoHasAccess} className={list.rows}>
      {owner && (
        <li className={list.row}>
          <RecipientLabel recipient={{ ...owner, kind: "USER" }} />
          <Text size="xs" c="dimmed">
            {t.owner}
          </Text>
        </li>
      )}
      {grants.map((grant) => (
        <GrantRow key={grant.recipient.id} grant={grant} {...props} />
      ))}
    </ul>
  );
}

function GrantRow({
  grant,
  thing,
  fields,
  sharing,
  narrowedId,
  onNarrow,
}: GrantProps & { grant: GrantFragment }): ReactNode {
  const t = useTexts(texts);
  const fieldName = useFieldName();
  const format = new Intl.ListFormat(useLanguage(), { style: "narrow" });
  const button = useRef<HTMLButtonElement>(null);
  const { recipient } = grant;
  const current = grant.fields ? "NARROWED" : grant.level;
  const hints = { USE: t.useHints[thing.__typename], ...t.levelHints };
  const details = [
    recipient.kind === "GROUP" && t.group,
    grant.fields && t.only(format.format(grant.fields.map(fieldName))),
  ];
  // The line under the name says which fields.
  const label = t.levels[grant.level];

  function choose(choice: (typeof choices)[number]): void {
    // Nothing is granted until the fields are chosen.
    onNarrow(choice === "NARROWED" ? recipient.id : undefined);
    if (choice !== "NARROWED" && choice !== current) sharing.grant(recipient, choice);
  }

  function endNarrowing(chosen?: string[]): void {
    if (chosen) sharing.grant(recipient, "EDIT", chosen);
    onNarrow(undefined);
    button.current?.focus();
  }

  return (
    <Box component="li" className={list.row} display="block">
      <Group gap="sm" wrap="nowrap">
        <RecipientLabel recipient={recipient} detail={details.filter(Boolean).join(" · ")} />
        <Menu width={320} checkIcon={<Check size={14} />}>
          <Menu.Target>
            <Button
              ref={button}
              variant="subtle"
              color="gray"
              size="xs"
              mr={-8}
              flex="none"
              aria-label={t.accessOf(label, recipient.name)}
              rightSection={<ChevronDown size={13} />}
            >
              {label}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.RadioGroup value={current}>
              {choices.map((choice) => (
                <Menu.RadioItem
                  key={choice}
                  value={choice}
                  closeMenuOnClick
                  onClick={() => choose(choice)}
                >
                  {t.levels[choice]}
                  <Text size="xs" c="dimmed">
                    {hints[choice]}
                  </Text>
                </Menu.RadioItem>
              ))}
            </Menu.RadioGroup>
            <Menu.Divider />
            <Menu.Item
              c="var(--mantine-color-error)"
              leftSection={<X size={14} />}
              onClick={() => sharing.revoke(recipient)}
            >
              {t.remove}
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
      {narrowedId === recipient.id && (
        <FieldChoice
          label={t.fieldsOf(recipient.name)}
          fields={fields}
          initial={grant.fields ?? []}
          onEnd={endNarrowing}
        />
      )}
    </Box>
  );
}
