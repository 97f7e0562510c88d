import { Alert } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { texts } from "./texts.ts";
import { useUnknownTools } from "./use-unknown-tools.ts";

/** A strict skill whose tool is nowhere to be had looks ready, and never runs. */
export function StrictNotice({ requiredTools }: { requiredTools: string[] }): ReactNode {
  const t = useTexts(texts);
  const lacked = useUnknownTools(requiredTools);
  if (lacked.length === 0) return null;
  return (
    <Alert role="note" color="yellow" icon={<CircleAlert />}>
      {t.strictLacks(lacked.join(", "))}
    </Alert>
  );
}
