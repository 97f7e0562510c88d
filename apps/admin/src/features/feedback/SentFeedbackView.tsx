import { Stack } from "@mantine/core";
import { useParams } from "@tanstack/react-router";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { Verdict } from "../../ui/feedback/Verdict.tsx";
import { ExchangeView } from "../../ui/inspector/ExchangeView.tsx";
import { SentExchangeDocument } from "../../ui/inspector/generated/graphql.ts";
import { InspectButton } from "../../ui/inspector/InspectButton.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import { Page, Section } from "../../ui/Page.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import { DeadEnd, Loaded } from "../../ui/states.tsx";
import { backLook, isRefused } from "./parts.tsx";
import { texts } from "./texts.ts";

export function SentFeedbackView(): ReactNode {
  const t = useTexts(texts);
  const { id, feedbackId } = useParams({ strict: false });
  const query = useQuery({ query: SentExchangeDocument, variables: { id: feedbackId! } });
  const toList = {
    to: "/agents/$id/feedback",
    params: { id: id! },
    children: t.allFeedback,
  } as const;

  if (isRefused(query[0].error)) {
    const action = <ButtonLink {...toList} variant="default" />;
    return <DeadEnd icon={SearchX} title={t.gone} description={t.goneHint} action={action} />;
  }
  return (
    <Loaded query={query}>
      {({ sentFeedback: sent }) => (
        <Page
          title={t.from(sent.senderName)}
          narrow
          back={<ButtonLink {...toList} {...backLook} />}
          actions={<InspectButton runId={sent.runId} feedbackId={sent.id} labelled />}
        >
          <Stack gap="xl">
            <Verdict
              rating={sent.rating}
              comment={sent.comment}
              byline={<RelativeTime value={sent.sentAt} />}
            />
            <Section title={t.exchange} description={t.exchangeHint}>
              <ExchangeView exchange={sent.exchange} />
            </Section>
          </Stack>
        </Page>
      )}
    </Loaded>
  );
}
