import { Button } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { Download, FlaskConical } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { notify } from "../../ui/notify.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { ThingBar } from "../../ui/shareable/ThingBar.tsx";
import { InstallButton } from "../../ui/skills/InstallButton.tsx";
import { useExportSkills } from "../../ui/skills/use-export.ts";
import type { SkillFragment } from "./generated/graphql.ts";
import { GiveToAgent } from "./GiveToAgent.tsx";
import { texts } from "./texts.ts";

export function SkillBar({ skill, dirty }: { skill: SkillFragment; dirty: boolean }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const navigate = useNavigate();
  const exportSkills = useExportSkills();
  const [exporting, startExport] = useTransition();

  function download(): void {
    if (dirty) notify(t.exportsSaved);
    startExport(() => exportSkills([skill.id], skill.name));
  }

  return (
    <ThingBar thing={skill} onGone={() => navigate({ to: "/skills" })}>
      {skill.can.edit && (
        <ButtonLink
          to="/skills/$id/triggers"
          params={{ id: skill.id }}
          variant="default"
          leftSection={<FlaskConical />}
        >
          {labels.triggerCases}
        </ButtonLink>
      )}
      <Button variant="default" leftSection={<Download />} loading={exporting} onClick={download}>
        {t.export}
      </Button>
      <InstallButton skill={skill} />
      <GiveToAgent skill={skill} prominent={!dirty} />
    </ThingBar>
  );
}
