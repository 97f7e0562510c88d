import type { Permission } from "@cadre/rules";
import { Checkbox, SimpleGrid } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { changedValues } from "../../lib/forms.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { NameFields } from "../../ui/NameFields.tsx";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { companionOf } from "./companions.ts";
import {
  CreateRoleDocument,
  type PermissionFragment,
  type RoleFragment,
  UpdateRoleDocument,
} from "./generated/graphql.ts";
import { permissionTexts } from "./permission-texts.ts";
import { PermissionGroups } from "./PermissionGroups.tsx";
import { texts } from "./texts.ts";

interface RoleDialogProps {
  opened: boolean;
  onClose: () => void;
  catalogue: PermissionFragment[];
  /** What the editor starts from. Without an id, it makes a new role. */
  role?: Partial<RoleFragment>;
}

export function RoleDialog({ catalogue, role = {}, ...dialog }: RoleDialogProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const words = useTexts(permissionTexts);
  const viewer = useViewer();
  const [, createRole] = useMutation(CreateRoleDocument);
  const [, updateRole] = useMutation(UpdateRoleDocument);
  const { id, name = "", description = "", permissions = [] } = role;
  const form = useForm({ initialValues: { name, description, permissions } });
  const offered = catalogue.filter((permission) => viewer.has(permission.name as Permission));

  function adviceOn(permission: string): string | undefined {
    const ticked = form.values.permissions;
    const companion = catalogue.find((known) => known.name === companionOf(permission));
    if (!companion || !ticked.includes(permission) || ticked.includes(companion.name))
      return undefined;
    return t.alsoNeeds(words.describe(companion));
  }

  async function save(input: typeof form.values): Promise<Outcome> {
    const outcome = id
      ? await updateRole({ input: { id, ...changedValues(form) } })
      : await createRole({ input });
    if (!outcome.error) notify(id ? t.saved : t.created);
    return outcome;
  }

  return (
    <FormDialog
      {...dialog}
      size="xl"
      title={id ? t.editTitle : t.newRole}
      submitLabel={id ? common.save : t.create}
      form={form}
      onSubmit={save}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing={32} verticalSpacing="md">
        <NameFields inputProps={form.getInputProps} />
      </SimpleGrid>
      <Checkbox.Group
        label={t.permissions}
        description={offered.length < catalogue.length && t.onlyYours}
        styles={{ label: { marginBottom: 6 }, description: { marginBottom: 10 } }}
        {...form.getInputProps("permissions")}
      >
        <PermissionGroups permissions={offered}>
          {(permission, label) => (
            <Checkbox value={permission} label={label} description={adviceOn(permission)} />
          )}
        </PermissionGroups>
      </Checkbox.Group>
    </FormDialog>
  );
}
