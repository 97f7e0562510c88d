import type { ComponentProps, ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { BackLink } from "../../ui/BackLink.tsx";
import { Page } from "../../ui/Page.tsx";
import { texts } from "./texts.ts";

/** A page that leads back to the library. */
export function SubPage(page: ComponentProps<typeof Page>): ReactNode {
  const t = useTexts(texts);
  const back = <BackLink to="/skills">{t.allSkills}</BackLink>;
  return <Page back={back} {...page} />;
}
