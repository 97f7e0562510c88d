import { Box, Group, Input, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";

interface ChoiceFieldProps<Value extends string> {
  label: string;
  description: ReactNode;
  /** The label of each value that is offered. */
  choices: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
  readOnly: boolean;
  error: ReactNode;
}

/** A few choices, all in view, at the end of their label's line. */
export function ChoiceField<Value extends string>(props: ChoiceFieldProps<Value>): ReactNode {
  const { label, description, value, readOnly, error } = props;
  const data = Object.entries(props.choices as Record<string, string>).map(([choice, text]) => ({
    value: choice,
    label: text,
  }));
  return (
    <div>
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 220px">
          <Input.Label labelElement="div">{label}</Input.Label>
          <Input.Description>{description}</Input.Description>
        </Box>
        <SegmentedControl
          aria-label={label}
          data={data}
          value={value}
          readOnly={readOnly}
          onChange={(choice) => props.onChange(choice as Value)}
        />
      </Group>
      {error && (
        <Input.Error role="alert" mt={4}>
          {error}
        </Input.Error>
      )}
    </div>
  );
}
