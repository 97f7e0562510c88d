import { allResources, describeSkill, estimateTokens } from "@cadre/rules";
import { Alert, Text } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { useTexts } from "../../lib/texts.ts";
import { byPath } from "../../ui/shareable/file-diff.ts";
import type { BundledFile } from "./files.ts";
import classes from "./skills.module.css";
import { texts } from "./texts.ts";
import type { Preview } from "./use-preview.ts";
import type { SkillValues } from "./values.ts";

const ADVISED_TOKENS = 5_000;
const binary =
  /\.(png|jpe?g|gif|webp|ico|pdf|zip|t?gz|[ot]tf|woff2?|mp[34]|wav|docx|xlsx|pptx|pyc)$/i;

/** A stored file's text is not at hand, so its name and size stand for it. */
function fileTokens({ path, size, text, base64 }: BundledFile): number {
  if (text !== undefined) return estimateTokens(text);
  return base64 || binary.test(path) ? 0 : Math.ceil(size / 4);
}

function onDemand(bundle: Pick<SkillValues, "resources" | "files">): {
  count: number;
  tokens: number;
} {
  const files = byPath(bundle.files);
  const counts = allResources(bundle)
    .filter(({ lazy }) => lazy)
    .map(({ type, ref }) => {
      const file = type === "FILE" && files.get(ref);
      return file ? fileTokens(file) : estimateTokens(ref);
    });
  return { count: counts.length, tokens: counts.reduce((sum, count) => sum + count, 0) };
}

function listedTokens(values: SkillValues, preview: Preview, lazyResourceCount: number): number {
  if (!values.modelInvocable) return 0;
  const parameters = preview.parameters.map((parameter) => ({
    ...parameter,
    type: parameter.type ?? undefined,
    description: parameter.description ?? undefined,
  }));
  return estimateTokens(describeSkill({ ...values, parameters, lazyResourceCount }));
}

interface TokenCountsProps {
  values: SkillValues;
  preview: Preview;
  /** A reader can do nothing about a long skill. */
  advises: boolean;
}

/** What each of the skill's three layers costs. */
export function TokenCounts({ values, preview, advises }: TokenCountsProps): ReactNode {
  const { resources, files } = values;
  const lazy = useMemo(() => onDemand({ resources, files }), [resources, files]);
  const t = useTexts(texts);
  const opened = estimateTokens(preview.rendering?.text ?? values.promptTemplate);
  const counts = [listedTokens(values, preview, lazy.count), opened, lazy.tokens];
  return (
    <div role="group" aria-label={t.tokens} className={classes.cost}>
      <Text size="xs" fw={500}>
        {t.tokens}
      </Text>
      <dl className={classes.tokens}>
        {counts.map((count, layer) => (
          <div key={layer}>
            <dt>{t.layers[layer]}</dt>
            <dd>{count.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {advises && opened > ADVISED_TOKENS && (
        <Alert role="status" color="yellow" mt="xs">
          {t.tooLong(ADVISED_TOKENS.toLocaleString("en"))}
        </Alert>
      )}
    </div>
  );
}
