import { Box, Button, Text, ThemeIcon } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDisclosure } from "@mantine/hooks";
import { Link, useNavigate } from "@tanstack/react-router";
import { Plus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import list from "../../ui/list.module.css";
import { NameFields } from "../../ui/NameFields.tsx";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { CreateGroupDocument, GroupsDocument } from "./generated/graphql.ts";
import type { Group } from "./group.ts";
import { texts } from "./texts.ts";

export function GroupsView(): ReactNode {
  const t = useTexts(texts);
  const manages = useViewer().has("group:manage");
  const hint = manages ? t.noGroupsHint : t.askForGroups;
  return (
    <Page title={t.title} description={t.description} actions={manages && <NewGroup />}>
      <PagedList
        query={GroupsDocument}
        variables={{ manages }}
        select={(data) => data.groups}
        searchLabel={t.search}
        empty={<EmptyState icon={Users} title={t.noGroups} description={hint} />}
      >
        {(groups) => (
          <ul className={list.rows}>
            {groups.map((group) => (
              <GroupRow key={group.id} group={group} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function GroupRow({ group }: { group: Group }): ReactNode {
  const t = useTexts(texts);
  return (
    <li className={list.row}>
      <ThemeIcon variant="default" size={32} c="dimmed" visibleFrom="xs">
        <Users />
      </ThemeIcon>
      <Box flex={1} miw={0}>
        <Link to="/groups/$id" params={{ id: group.id }} className={list.link}>
          {group.name}
        </Link>
        <Text size="xs" c="dimmed" truncate>
          {group.description}
        </Text>
      </Box>
      <Text size="xs" c="dimmed" flex="none">
        {t.people(group.memberCount)}
        {group.grantCount !== undefined && ` · ${t.shares(group.grantCount)}`}
      </Text>
    </li>
  );
}

function NewGroup(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [, createGroup] = useMutation(CreateGroupDocument);
  const [opened, dialog] = useDisclosure();
  const form = useForm({ initialValues: { name: "", description: "" } });

  async function create(input: typeof form.values): Promise<Outcome> {
    const outcome = await createGroup({ input });
    const id = outcome.data?.createGroup.id;
    if (id) await navigate({ to: "/groups/$id", params: { id } });
    return outcome;
  }

  return (
    <>
      <Button leftSection={<Plus />} onClick={dialog.open}>
        {t.newGroup}
      </Button>
      <FormDialog
        opened={opened}
        onClose={dialog.close}
        title={t.newGroup}
        submitLabel={t.create}
        form={form}
        onSubmit={create}
      >
        <NameFields inputProps={form.getInputProps} />
      </FormDialog>
    </>
  );
}
