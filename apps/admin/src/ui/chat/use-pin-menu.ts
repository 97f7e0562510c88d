import {
  type AriaAttributes,
  type ComponentProps,
  type KeyboardEvent,
  type RefObject,
  useId,
  useState,
} from "react";
import { type CombinedError, useClient, useQuery } from "urql";
import { PinnableDocument } from "./generated/graphql.ts";
import { type Mention, mentionAt, type MentionKind } from "./mentions.ts";
import { bestChoices, type Choice, choicesOf, mentions } from "./pin-choices.ts";
import type { Pin } from "./use-pins.ts";

export interface PinMenuState {
  id: string;
  kind: MentionKind;
  opened: boolean;
  choices: Choice[];
  hasMore: boolean;
  error: CombinedError | undefined;
  highlighted: number;
  highlight: (index: number) => void;
  choose: (choice: Choice) => void;
}

interface PinMenuControls {
  menu: PinMenuState;
  fieldProps: AriaAttributes & Pick<ComponentProps<"textarea">, "onSelect" | "onBlur">;
  /** A name that was typed in full may still become a pin. */
  lookingUp: boolean;
  onInput: (event: InputEvent) => void;
  /** Says whether the menu took the key. */
  onKey: (event: KeyboardEvent) => boolean;
}

interface PinMenuOptions {
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  agentId: string | undefined;
  conversationId: string | undefined;
  onPin: (pin: Pin) => void;
}

/** Offers what can be pinned while a mention is typed, and turns the mention into a pin. */
export function usePinMenu(options: PinMenuOptions): PinMenuControls {
  const { field, text, agentId, conversationId, onPin } = options;
  const client = useClient();
  const id = useId();
  /** Undefined from Escape or a move of the caret until more is typed. */
  const [caret, setCaret] = useState<number>();
  const [wanted, highlight] = useState(0);
  const [lookups, setLookups] = useState(0);
  const mention = agentId && caret !== undefined ? mentionAt(text, caret) : undefined;

  const variablesFor = ({ kind, name }: Pick<Mention, "kind" | "name">) => ({
    agentId: agentId!,
    kind,
    search: name,
    conversations: kind === "TOOL",
  });
  const [{ data, fetching, error }] = useQuery({
    query: PinnableDocument,
    variables: variablesFor(mention ?? { kind: "SKILL", name: "" }),
    pause: !mention,
  });
  // The last answer may be for the other sign.
  const answered =
    mention && Boolean(data?.conversations) === (mention.kind === "TOOL")
      ? choicesOf(data, mention.kind).filter((choice) => choice.id !== conversationId)
      : [];
  // Until the answer comes, the last one is narrowed.
  const found = fetching ? answered.filter((choice) => mentions(choice, mention!)) : answered;
  const choices = bestChoices(found, mention?.name ?? "");
  const highlighted = Math.min(wanted, choices.length - 1);
  // A word that matches nothing is ordinary text, such as "/tmp".
  const opened = choices.length > 0 || (mention?.name === "" && !fetching);

  function pin({ id: pinId, kind, name }: Choice, { start, end }: Mention): void {
    onPin({ id: pinId, kind, name });
    const box = field.current!;
    box.setRangeText("", start, box.value[end] === " " ? end + 1 : end);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function pinIfExact(typed: Mention): Promise<void> {
    const isExact = ({ kind, name }: Choice): boolean =>
      kind === typed.kind && name.toLowerCase() === typed.name.toLowerCase();
    const lookUp = async (): Promise<Choice[]> =>
      choicesOf((await client.query(PinnableDocument, variablesFor(typed))).data, typed.kind);
    setLookups((count) => count + 1);
    const exact = (await (answered.some(isExact) ? answered : lookUp())).find(isExact);
    setLookups((count) => count - 1);
    const still = mentionAt(field.current?.value ?? "", typed.end);
    if (exact && still?.name === typed.name) pin(exact, still);
  }

  function onInput({ inputType, data: typed }: InputEvent): void {
    const { value, selectionStart } = field.current!;
    setCaret(selectionStart);
    highlight(0);
    if (!agentId || inputType !== "insertText" || typed !== " ") return;
    const ended = mentionAt(value, selectionStart - 1);
    if (ended?.name) void pinIfExact(ended);
  }

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const choice = choices[highlighted];
    if (!mention || shiftKey) return false;
    if (key === "Escape") setCaret(undefined);
    // Enter must not send a half-typed name only because the answer is late.
    else if (!choice) return key === "Enter" && fetching;
    else if (key === "ArrowDown") highlight((highlighted + 1) % choices.length);
    else if (key === "ArrowUp") highlight((highlighted || choices.length) - 1);
    else if (key === "Enter" || key === "Tab") pin(choice, mention);
    else return false;
    return true;
  }

  return {
    menu: {
      id,
      kind: mention?.kind ?? "SKILL",
      opened,
      choices,
      hasMore: found.length > choices.length,
      error,
      highlighted,
      highlight,
      choose: (choice) => pin(choice, mention!),
    },
    fieldProps: {
      "aria-autocomplete": "list",
      "aria-controls": choices.length > 0 ? id : undefined,
      "aria-activedescendant": choices.length > 0 ? `${id}-${highlighted}` : undefined,
      onBlur: () => setCaret(undefined),
      onSelect: ({ currentTarget: { selectionStart } }) =>
        setCaret((old) => (old === selectionStart ? old : undefined)),
    },
    lookingUp: lookups > 0,
    onInput,
    onKey,
  };
}
