import { Anchor } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Copy, Paperclip } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { commonTexts } from "../texts.ts";
import { asJson } from "./format.ts";
import type { ShownMessageFragment } from "./generated/graphql.ts";
import classes from "./inspector.module.css";
import { QuietButton } from "./QuietButton.tsx";
import { texts } from "./texts.ts";

const FOLDED_LENGTH = 2000;

type Part = ShownMessageFragment["parts"][number];

interface MessageListProps {
  messages: ShownMessageFragment[];
  /** The index of the first to show. */
  from?: number;
}

/** Messages as plain text, with nothing in them rendered. */
export function MessageList({ messages, from = 0 }: MessageListProps): ReactNode {
  const t = useTexts(texts);
  const calls = messages.flatMap(({ parts }) =>
    parts.filter((part) => part.__typename === "CallPart"),
  );
  const toolNames = new Map(calls.map(({ callId, name }) => [callId, name]));
  return (
    <ol className={classes.entries}>
      {messages.slice(from).map(({ role, parts }, index) => (
        <li key={from + index} className={classes.message} data-role={role}>
          <div className={classes.role}>{t.roles[role]}</div>
          <div className={classes.parts}>
            {parts.map((part, position) => (
              <PartView key={position} part={part} toolNames={toolNames} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function PartView({ part, toolNames }: { part: Part; toolNames: Map<string, string> }): ReactNode {
  const t = useTexts(texts);
  switch (part.__typename) {
    case "TextPart":
      return <PlainText text={part.text} />;
    case "ReasoningPart":
      return <PlainText label={t.reasoning} text={part.text} />;
    case "SummaryPart":
      return <PlainText label={t.summaryPart} text={part.text} />;
    case "CallPart":
      return <PlainText label={t.call(part.name)} text={asJson(part.arguments)} code />;
    case "ResultPart": {
      const name = toolNames.get(part.callId) ?? t.aTool;
      return <PlainText label={part.ok ? t.result(name) : t.failure(name)} text={part.text} code />;
    }
    case "FilePart":
      return (
        <Anchor href={part.url} target="_blank" size="sm" className={classes.file}>
          {part.mediaType.startsWith("image/") ? (
            <img src={part.url} alt="" loading="lazy" />
          ) : (
            <Paperclip size={14} />
          )}
          {part.name}
        </Anchor>
      );
    // The model never gets a request.
    case "RequestPart":
      return null;
  }
}

interface PlainTextProps {
  label?: string;
  text: string;
  code?: boolean;
}

function PlainText({ label, text, code }: PlainTextProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const { copied, copy } = useClipboard();
  const [unfolded, setUnfolded] = useState(false);
  const folded = !unfolded && text.length > FOLDED_LENGTH;
  return (
    <div className={classes.part}>
      <div>
        {label && <div className={classes.label}>{label}</div>}
        <pre className={classes.text} data-code={code}>
          {folded ? `${text.slice(0, FOLDED_LENGTH)}…` : text}
        </pre>
        {folded && (
          <Anchor component="button" type="button" size="xs" onClick={() => setUnfolded(true)}>
            {t.showAll(text.length)}
          </Anchor>
        )}
      </div>
      <QuietButton aria-label={copied ? common.copied : t.copyText} onClick={() => copy(text)}>
        {copied ? <Check size={14} /> : <Copy size={14} />}
      </QuietButton>
    </div>
  );
}
