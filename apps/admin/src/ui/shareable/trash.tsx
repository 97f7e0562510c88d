import { SegmentedControl } from "@mantine/core";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { EmptyState } from "../states.tsx";
import { shareableTexts } from "./texts.ts";

export function useInTrash(): boolean {
  return useSearch({ strict: false }).trash ?? false;
}

export function TrashFilter(): ReactNode {
  const t = useTexts(shareableTexts);
  const navigate = useNavigate();
  return (
    <SegmentedControl
      aria-label={t.show}
      value={useInTrash() ? "trash" : "active"}
      data={[
        { value: "active", label: t.active },
        { value: "trash", label: t.trash },
      ]}
      onChange={(value) => navigate({ to: ".", search: { trash: value === "trash" || undefined } })}
    />
  );
}

export function EmptyTrash(): ReactNode {
  const t = useTexts(shareableTexts);
  return <EmptyState icon={Trash2} title={t.emptyTrash} description={t.emptyTrashHint} />;
}
