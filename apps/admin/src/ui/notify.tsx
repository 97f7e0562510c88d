import { Button, Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";

interface NoticeAction {
  label: string;
  run: () => unknown;
}

/** Says that something was done, with a next step such as Undo. */
export function notify(message: string, action?: NoticeAction): void {
  const id = notifications.show({
    role: "status",
    autoClose: action ? 10_000 : 4000,
    message: (
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {message}
        {action && (
          <Button
            variant="default"
            size="xs"
            flex="none"
            onClick={() => {
              notifications.hide(id);
              action.run();
            }}
          >
            {action.label}
          </Button>
        )}
      </Group>
    ),
  });
}
