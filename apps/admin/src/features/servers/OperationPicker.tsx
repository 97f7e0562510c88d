import {
  Badge,
  Box,
  Checkbox,
  Group,
  Input,
  Paper,
  SegmentedControl,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { pageSize, Pager } from "../../ui/PagedList.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { addingTexts } from "./adding-texts.ts";
import type { ApiFragment } from "./generated/graphql.ts";
import { LeftOut } from "./LeftOut.tsx";
import classes from "./servers.module.css";

type Operation = ApiFragment["operations"][number];

interface OperationPickerProps {
  api: ApiFragment;
  /** The keys of the chosen operations. */
  value: string[];
  onChange: (keys: string[]) => void;
  error: ReactNode;
  readOnly?: boolean;
  description?: ReactNode;
}

const methodColors: Record<string, string> = { GET: "green", HEAD: "green", DELETE: "red" };

function matches({ key, name, summary, tags }: Operation, words: string[]): boolean {
  const text = [key, name, summary, ...tags].join(" ").toLowerCase();
  return words.every((word) => text.includes(word));
}

/** With what is still chosen but no longer described, so that it can be taken out. */
function withGone(operations: Operation[], chosen: string[], summary: string): Operation[] {
  const described = new Set(operations.map(({ key }) => key));
  const gone = chosen
    .filter((key) => !described.has(key))
    .map((key) => {
      const [method = "", ...path] = key.split(" ");
      return { key, method, path: path.join(" "), name: "", summary, tags: [], deprecated: false };
    });
  return [...gone, ...operations];
}

export function OperationPicker(props: OperationPickerProps): ReactNode {
  const { api, value, readOnly = false } = props;
  const t = useTexts(addingTexts);
  const labels = useTexts(fieldNames);
  const [view, setView] = useState({ search: "", show: readOnly ? "chosen" : "all", page: 0 });

  const chosen = new Set(value);
  const operations = withGone(api.operations, value, t.gone);
  const words = view.search.toLowerCase().split(/\s+/);
  const found = operations.filter(
    (operation) => (view.show === "all" || chosen.has(operation.key)) && matches(operation, words),
  );
  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const page = Math.min(view.page, lastPage);
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);
  const chosenCount = found.filter(({ key }) => chosen.has(key)).length;

  function choose(some: Operation[], isChosen: boolean): void {
    const changed = new Set(some.map(({ key }) => key));
    const keys = operations.map(({ key }) => key);
    props.onChange(keys.filter((key) => (changed.has(key) ? isChosen : chosen.has(key))));
  }

  return (
    <Stack role="group" aria-label={labels.operations} gap="xs" style={{ scrollMarginTop: 72 }}>
      <div>
        <Input.Label labelElement="div">{labels.operations}</Input.Label>
        <Input.Description>{props.description ?? t.operationsHint}</Input.Description>
      </div>
      <Group gap="xs">
        <TextInput
          type="search"
          aria-label={t.searchOperations}
          placeholder={t.searchOperations}
          leftSection={<Search />}
          flex="1 1 160px"
          value={view.search}
          onChange={(event) => setView({ ...view, search: event.currentTarget.value, page: 0 })}
          // Enter would send the form around it.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <SegmentedControl
          aria-label={t.show}
          data={[
            { value: "all", label: t.all },
            { value: "chosen", label: t.chosen(value.length) },
          ]}
          value={view.show}
          onChange={(show) => setView({ ...view, show, page: 0 })}
        />
      </Group>
      <Paper withBorder radius="md" style={{ overflow: "hidden" }}>
        {found.length === 0 ? (
          <Text size="sm" c="dimmed" ta="center" p="lg">
            {t.noOperations}
          </Text>
        ) : (
          <>
            <Box bg="var(--cadre-subtle)" px={12} py={8}>
              <Checkbox
                size="xs"
                radius="xs"
                label={t.chooseAll(found.length)}
                disabled={readOnly}
                checked={chosenCount === found.length}
                indeterminate={chosenCount > 0 && chosenCount < found.length}
                onChange={() => choose(found, chosenCount < found.length)}
              />
            </Box>
            <ul key={page} tabIndex={readOnly ? 0 : undefined} className={classes.operations}>
              {shown.map((operation) => (
                <li key={operation.key}>
                  <label className={classes.operation}>
                    <Checkbox
                      size="xs"
                      radius="xs"
                      disabled={readOnly}
                      checked={chosen.has(operation.key)}
                      onChange={(event) => choose([operation], event.currentTarget.checked)}
                    />
                    <OperationLabel operation={operation} />
                  </label>
                </li>
              ))}
            </ul>
          </>
        )}
      </Paper>
      {props.error && <Input.Error role="alert">{props.error}</Input.Error>}
      <Pager
        page={page}
        shown={shown.length}
        total={found.length}
        hasNext={page < lastPage}
        onTurn={(next) => setView({ ...view, page: next })}
      />
      <LeftOut items={api.leftOut} />
    </Stack>
  );
}

function OperationLabel({ operation }: { operation: Operation }): ReactNode {
  const t = useTexts(addingTexts);
  const { method, path, summary, deprecated } = operation;
  return (
    <>
      <Badge color={methodColors[method] ?? "yellow"} w={66} px={0} flex="none">
        {method}
      </Badge>
      <Box flex={1} miw={0}>
        <div className={classes.code}>{path}</div>
        <Text size="xs" c="dimmed" truncate>
          {[deprecated && t.deprecated, summary].filter(Boolean).join(" · ")}
        </Text>
      </Box>
    </>
  );
}
