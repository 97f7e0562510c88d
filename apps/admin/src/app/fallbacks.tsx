import { Button } from "@mantine/core";
import { CircleAlert, Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { ButtonLink } from "../ui/links.tsx";
import { DeadEnd } from "../ui/states.tsx";
import { texts } from "./texts.ts";

export function NotFoundView(): ReactNode {
  const t = useTexts(texts);
  const action = (
    <ButtonLink to="/" variant="default">
      {t.goHome}
    </ButtonLink>
  );
  return <DeadEnd icon={Compass} title={t.notFound} description={t.notFoundHint} action={action} />;
}

export function CrashView(): ReactNode {
  const t = useTexts(texts);
  const action = (
    <Button variant="default" onClick={() => location.reload()}>
      {t.reload}
    </Button>
  );
  return (
    <DeadEnd icon={CircleAlert} title={t.crashed} description={t.crashedHint} action={action} />
  );
}
