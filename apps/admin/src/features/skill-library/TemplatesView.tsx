import { Button, Group, Modal, Stack, Text, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMutation, useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { PromptText } from "../../ui/editor/EditorPage.tsx";
import list from "../../ui/list.module.css";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { skillTexts } from "../../ui/skills/texts.ts";
import { Loaded } from "../../ui/states.tsx";
import { SkillName, Traits } from "./card-parts.tsx";
import {
  CreateSkillFromTemplateDocument,
  SkillTemplatesDocument,
  type TemplateFragment,
} from "./generated/graphql.ts";
import classes from "./library.module.css";
import { SubPage } from "./SubPage.tsx";
import { texts } from "./texts.ts";

export function TemplatesView(): ReactNode {
  const t = useTexts(texts);
  const query = useQuery({ query: SkillTemplatesDocument });
  return (
    <SubPage title={t.templates} description={t.templatesIntro}>
      <Loaded query={query}>
        {({ skillTemplates }) => (
          <ul className={list.cards}>
            {skillTemplates.map((template) => (
              <TemplateCard key={template.key} template={template} />
            ))}
          </ul>
        )}
      </Loaded>
    </SubPage>
  );
}

function TemplateCard({ template }: { template: TemplateFragment }): ReactNode {
  const t = useTexts(texts);
  const words = useTexts(skillTexts);
  const navigate = useNavigate();
  const [reading, dialog] = useDisclosure();
  const [{ fetching }, create] = useMutation(CreateSkillFromTemplateDocument);
  const { key, displayName, description, parameters, requiredTools } = template;

  async function install(): Promise<void> {
    const { data, error } = await create({ key });
    if (!data) return notifyError(error);
    notify(t.templateInstalled(displayName));
    await navigate({ to: "/skills/$id", params: { id: data.createSkillFromTemplate.id } });
  }

  const installing = {
    "aria-label": words.installNamed(displayName),
    loading: fetching,
    onClick: install,
    children: words.install,
  };
  return (
    <li className={list.card}>
      <Title order={2} fz="sm">
        <SkillName skill={template} />
      </Title>
      <Text size="sm" c="dimmed" flex={1}>
        {description}
      </Text>
      <Group gap={4} mt={2}>
        <Traits skill={template} />
      </Group>
      <dl className={classes.facts}>
        <dt>{t.takes}</dt>
        <dd>{parameters.map(({ name }) => name).join(", ") || t.noParameters}</dd>
        <dt>{t.needs}</dt>
        <dd>{requiredTools.join(", ") || t.noTools}</dd>
      </dl>
      <Group gap={6} justify="flex-end" mt="auto" mr={-6}>
        <Button
          variant="subtle"
          color="gray"
          size="xs"
          aria-label={t.readNamed(displayName)}
          onClick={dialog.open}
        >
          {t.read}
        </Button>
        <Button variant="default" size="xs" {...installing} />
      </Group>
      <Modal opened={reading} onClose={dialog.close} title={displayName} size="xl">
        <Stack>
          <Group align="flex-start">
            <Text size="sm" flex="1 1 240px">
              {description}
            </Text>
            <Button {...installing} />
          </Group>
          <dl className={classes.facts}>
            {parameters.map((parameter) => (
              <div key={parameter.name}>
                <dt>{parameter.required ? parameter.name : t.optional(parameter.name)}</dt>
                <dd>{parameter.description}</dd>
              </div>
            ))}
          </dl>
          <PromptText>{template.promptTemplate}</PromptText>
        </Stack>
      </Modal>
    </li>
  );
}
