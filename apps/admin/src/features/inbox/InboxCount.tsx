import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useInboxChanges } from "../../ui/chat/inbox-changes.ts";
import { InboxCountDocument } from "./generated/graphql.ts";

export function InboxCount(): ReactNode {
  const [{ data }, refetch] = useQuery({ query: InboxCountDocument });
  useInboxChanges(refetch);
  const count = data?.requests.totalCount;
  if (!count) return null;
  return (
    <Badge variant="filled" color="iris" ml="auto" px={6}>
      {count}
    </Badge>
  );
}
