import { ActionIcon, Menu } from "@mantine/core";
import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { personTexts } from "../../ui/person-texts.ts";
import {
  DeleteRoleDocument,
  type PermissionFragment,
  type RoleFragment,
} from "./generated/graphql.ts";
import { RoleDialog } from "./RoleDialog.tsx";
import { texts } from "./texts.ts";

interface RoleActionsProps {
  role: RoleFragment;
  catalogue: PermissionFragment[];
}

export function RoleActions({ role, catalogue }: RoleActionsProps): ReactNode {
  const t = useTexts(texts);
  const { name } = useTexts(personTexts).role(role);
  const [, deleteRole] = useMutation(DeleteRoleDocument);
  const trigger = useRef<HTMLButtonElement>(null);
  const [action, setAction] = useState<"edit" | "copy" | "delete">();
  // The key starts the forms afresh whenever what is stored changes.
  const stored = JSON.stringify(role);

  function close(): void {
    setAction(undefined);
    trigger.current?.focus();
  }

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon ref={trigger} aria-label={t.actionsFor(name)}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {!role.builtIn && (
            <Menu.Item leftSection={<Pencil />} onClick={() => setAction("edit")}>
              {t.edit}
            </Menu.Item>
          )}
          <Menu.Item leftSection={<Copy />} onClick={() => setAction("copy")}>
            {t.copy}
          </Menu.Item>
          {!role.builtIn && (
            <Menu.Item
              leftSection={<Trash2 />}
              c="var(--mantine-color-error)"
              onClick={() => setAction("delete")}
            >
              {t.delete}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <RoleDialog
        key={`edit ${stored}`}
        opened={action === "edit"}
        onClose={close}
        catalogue={catalogue}
        role={role}
      />
      <RoleDialog
        key={`copy ${stored}`}
        opened={action === "copy"}
        onClose={close}
        catalogue={catalogue}
        role={{ permissions: role.permissions }}
      />
      <ConfirmDialog
        opened={action === "delete"}
        onClose={close}
        title={t.deleteTitle(name)}
        confirmLabel={t.deleteRole}
        onConfirm={() => deleteRole({ id: role.id })}
      >
        {t.deleteWarning}
      </ConfirmDialog>
    </>
  );
}
