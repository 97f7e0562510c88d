import { Text, UnstyledButton } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { PinKindIcon } from "./PinKindIcon.tsx";
import classes from "./pins.module.css";
import { conversationTexts } from "./texts.ts";
import type { Pin } from "./use-pins.ts";

interface PinChipsProps {
  pins: Pin[];
  onRemove: (pin: Pin) => void;
}

export function PinChips({ pins, onRemove }: PinChipsProps): ReactNode {
  const t = useTexts(conversationTexts);
  return (
    <div aria-live="polite">
      {pins.length > 0 && (
        <ul aria-label={t.pinned} className={classes.chips}>
          {pins.map((pin) => (
            <li key={pin.id} className={classes.chip}>
              <PinKindIcon kind={pin.kind} size={12} />
              <Text span inherit truncate>
                {pin.name}
              </Text>
              <UnstyledButton aria-label={t.unpin(pin.name)} onClick={() => onRemove(pin)}>
                <X size={12} />
              </UnstyledButton>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
