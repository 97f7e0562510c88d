import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { UserPlus } from "lucide-react";
import { lazy, type ReactNode, Suspense, useRef } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { ThingProps } from "../shareable/controls.tsx";
import { shareableTexts } from "../shareable/texts.ts";

const ShareDialog = lazy(async () => ({
  default: (await import("./ShareDialog.tsx")).ShareDialog,
}));

export function ShareButton({ thing, onGone }: ThingProps & { onGone: () => void }): ReactNode {
  const t = useTexts(shareableTexts);
  const button = useRef<HTMLButtonElement>(null);
  const [opened, dialog] = useDisclosure(false, { onClose: () => button.current?.focus() });
  return (
    <>
      <Button ref={button} variant="default" leftSection={<UserPlus />} onClick={dialog.open}>
        {t.share}
      </Button>
      <Suspense>
        {opened && <ShareDialog thing={thing} onClose={dialog.close} onGone={onGone} />}
      </Suspense>
    </>
  );
}
