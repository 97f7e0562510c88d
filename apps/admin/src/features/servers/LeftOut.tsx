import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../../ui/Fold.tsx";
import type { ApiFragment } from "./generated/graphql.ts";
import classes from "./servers.module.css";
import { texts } from "./texts.ts";

export function LeftOut({ items }: { items: ApiFragment["leftOut"] }): ReactNode {
  const t = useTexts(texts);
  if (items.length === 0) return null;
  return (
    <Fold label={t.leftOut(items.length)}>
      <ul tabIndex={0} className={classes.tools} style={{ maxHeight: 280, overflowY: "auto" }}>
        {items.map(({ name, reason }, index) => (
          <li key={index} className={classes.tool}>
            <div className={classes.code}>{name}</div>
            <Text size="xs" c="dimmed">
              {reason}
            </Text>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
