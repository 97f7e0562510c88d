import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { commonTexts } from "./texts.ts";

export function RehearsalBadge(): ReactNode {
  return <Badge color="yellow">{useTexts(commonTexts).rehearsal}</Badge>;
}
