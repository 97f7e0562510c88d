import { Button } from "@mantine/core";
import { CircleAlert, Compass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { ButtonLink } from "../ui/links.tsx";
import { DeadEnd } from "../ui/states.tsx";
import { texts } from "./texts.ts";

function GoHome(): ReactNode {
  return (
    <ButtonLink to="/" variant="default">
      {useTexts(texts).goHome}
    </ButtonLink>
  );
}

export function NotFoundView(): ReactNode {
  const t = useTexts(texts);
  return (
    <DeadEnd icon={Compass} title={t.notFound} description={t.notFoundHint} action={<GoHome />} />
  );
}

export function NoAccessView(): ReactNode {
  const t = useTexts(texts);
  return (
    <DeadEnd icon={Lock} title={t.noAccess} description={t.noAccessHint} action={<GoHome />} />
  );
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
