import { Tabs } from "@mantine/core";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { Page } from "../../ui/Page.tsx";
import { addingTexts } from "./adding-texts.ts";
import { NewApi } from "./NewApi.tsx";
import { NewMcp } from "./NewMcp.tsx";
import { texts } from "./texts.ts";

/** Nothing here is kept as a draft, since whatever is pasted may hold a key. */
export function NewServerView(): ReactNode {
  const t = useTexts(addingTexts);
  const { servers } = useTexts(texts);
  const back = (
    <ButtonLink
      to="/servers"
      activeOptions={{ exact: true }}
      variant="subtle"
      color="gray"
      size="xs"
      ml={-8}
      mb={4}
      leftSection={<ArrowLeft size={14} />}
    >
      {servers}
    </ButtonLink>
  );
  return (
    <Page title={t.title} back={back} narrow>
      <Tabs defaultValue="mcp">
        <Tabs.List aria-label={t.kind} mb="lg">
          <Tabs.Tab value="mcp">{t.mcp}</Tabs.Tab>
          <Tabs.Tab value="api">{t.openApi}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="mcp">
          <NewMcp />
        </Tabs.Panel>
        <Tabs.Panel value="api">
          <NewApi />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
