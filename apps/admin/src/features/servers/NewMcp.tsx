import { Stack, Textarea } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../../ui/problems.tsx";
import { useSearchText } from "../../ui/use-search-text.ts";
import { addingTexts } from "./adding-texts.ts";
import { SnippetDocument } from "./generated/graphql.ts";
import { asSnippet } from "./pasted.ts";
import { SnippetEntry } from "./SnippetEntry.tsx";

const EXAMPLE = `https://mcp.example.com/mcp

{ "mcpServers": { "docs": { "url": "https://…" } } }`;

export function NewMcp(): ReactNode {
  const t = useTexts(addingTexts);
  const navigate = useNavigate();
  const { typed, type, search: settled } = useSearchText();
  const text = asSnippet(settled);
  const [{ data, error, fetching }] = useQuery({
    query: SnippetDocument,
    variables: { text },
    pause: !text,
  });
  const { entries = [], problems = [] } = (text && data?.mcpSnippet) || {};
  // What is added must be what is shown.
  const isCurrent = !fetching && settled === typed.trim();

  function openIfOnly(id: string): void {
    if (entries.length === 1) void navigate({ to: "/servers/$id", params: { id }, replace: true });
  }

  return (
    <Stack>
      <Textarea
        label={t.snippet}
        description={t.snippetHint}
        placeholder={EXAMPLE}
        autoFocus
        autosize
        minRows={4}
        maxRows={8}
        autoComplete="off"
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        value={typed}
        onChange={(event) => type(event.currentTarget.value)}
        error={text && error ? <ErrorMessage error={error} /> : problems.join(" ")}
      />
      {entries.map((entry) => (
        <SnippetEntry
          // A key that was typed for one destination is not kept for another.
          key={[entry.name, entry.url, entry.command].join()}
          snippet={text}
          entry={entry}
          isCurrent={isCurrent}
          onAdded={openIfOnly}
        />
      ))}
    </Stack>
  );
}
