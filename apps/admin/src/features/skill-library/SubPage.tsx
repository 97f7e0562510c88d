import { ArrowLeft } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { Page } from "../../ui/Page.tsx";
import { texts } from "./texts.ts";

/** A page that leads back to the library. */
export function SubPage(page: ComponentProps<typeof Page>): ReactNode {
  const t = useTexts(texts);
  const back = (
    <ButtonLink
      to="/skills"
      activeOptions={{ exact: true }}
      variant="subtle"
      color="gray"
      size="xs"
      ml={-8}
      mb={4}
      leftSection={<ArrowLeft size={14} />}
    >
      {t.allSkills}
    </ButtonLink>
  );
  return <Page back={back} {...page} />;
}
