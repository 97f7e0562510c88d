import { Tabs } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { BackLink } from "../../ui/BackLink.tsx";
import { Page } from "../../ui/Page.tsx";
import { addingTexts } from "./adding-texts.ts";
import { NewApi } from "./NewApi.tsx";
import { NewMcp } from "./NewMcp.tsx";
import { texts } from "./texts.ts";

/** Nothing here is kept as a draft, since whatever is pasted may hold a key. */
export function NewServerView(): ReactNode {
  const t = useTexts(addingTexts);
  const { servers } = useTexts(texts);
  const back = <BackLink to="/servers">{servers}</BackLink>;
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
