import { Button, Group, Input } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { ProviderPresetsQuery } from "./generated/graphql.ts";
import { modelTexts } from "./texts.ts";

type Preset = ProviderPresetsQuery["providerPresets"][number];

interface PresetChipsProps {
  presets: Preset[];
  /** Undefined stands for a custom address. */
  chosen: Preset | undefined;
  onChoose: (preset: Preset | undefined) => void;
}

export function PresetChips({ presets, chosen, onChoose }: PresetChipsProps): ReactNode {
  const t = useTexts(modelTexts);
  return (
    <Input.Wrapper label={t.preset} labelElement="div">
      <Group role="group" aria-label={t.preset} gap={6} mt={4}>
        {[...presets, undefined].map((preset) => (
          <Button
            key={preset?.name ?? ""}
            size="xs"
            variant={preset === chosen ? "light" : "default"}
            aria-pressed={preset === chosen}
            onClick={() => preset !== chosen && onChoose(preset)}
          >
            {preset?.name ?? t.custom}
          </Button>
        ))}
      </Group>
    </Input.Wrapper>
  );
}
