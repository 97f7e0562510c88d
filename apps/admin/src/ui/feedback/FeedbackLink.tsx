import { ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../links.tsx";
import { ratingTexts } from "./rating-texts.ts";

export function FeedbackLink({ agentId }: { agentId: string }): ReactNode {
  const t = useTexts(ratingTexts);
  return (
    <ButtonLink
      to="/agents/$id/feedback"
      params={{ id: agentId }}
      variant="default"
      leftSection={<ThumbsUp size={14} />}
    >
      {t.feedback}
    </ButtonLink>
  );
}
