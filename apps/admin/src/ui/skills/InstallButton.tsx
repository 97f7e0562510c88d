import { Button, type ButtonProps, Tooltip } from "@mantine/core";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../notify.tsx";
import { notifyError } from "../problems.tsx";
import { InstallSkillDocument, UninstallSkillDocument } from "./generated/graphql.ts";
import { skillTexts } from "./texts.ts";

interface InstallButtonProps extends ButtonProps {
  skill: { id: string; name: string; installed: boolean };
}

/** Adds a skill to all of the viewer's runs, or takes it out again. */
export function InstallButton({ skill, ...look }: InstallButtonProps): ReactNode {
  const t = useTexts(skillTexts);
  const [, install] = useMutation(InstallSkillDocument);
  const [, uninstall] = useMutation(UninstallSkillDocument);
  const { id, name, installed } = skill;

  async function toggle(): Promise<void> {
    const { error } = await (installed ? uninstall({ id }) : install({ id }));
    if (error) notifyError(error);
    else notify(installed ? t.uninstalled(name) : t.installed(name));
  }

  return (
    <Tooltip label={t.installHint} disabled={installed}>
      <Button
        variant="default"
        aria-label={installed ? t.uninstallNamed(name) : t.installNamed(name)}
        onClick={toggle}
        {...look}
      >
        {installed ? t.uninstall : t.install}
      </Button>
    </Tooltip>
  );
}
