import { Alert } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useClient } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { InstalledToolsDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

/** A strict skill whose tool is nowhere to be had looks ready, and never runs. */
export function StrictNotice({ requiredTools }: { requiredTools: string[] }): ReactNode {
  const t = useTexts(texts);
  const client = useClient();
  const [absent, setAbsent] = useState<string[]>([]);

  useEffect(() => {
    async function ifAbsent(name: string): Promise<string[]> {
      const { data } = await client.query(InstalledToolsDocument, { search: name });
      return data?.tools.every((tool) => tool.name !== name) ? [name] : [];
    }
    void Promise.all(requiredTools.map(ifAbsent)).then((names) => setAbsent(names.flat()));
  }, [client, requiredTools]);

  const lacked = requiredTools.filter((name) => absent.includes(name));
  if (lacked.length === 0) return null;
  return (
    <Alert role="note" color="yellow" icon={<CircleAlert />}>
      {t.strictLacks(lacked.join(", "))}
    </Alert>
  );
}
