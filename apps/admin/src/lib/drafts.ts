import { useLocalStorage, type UseStorageReturnValue } from "@mantine/hooks";
import { useViewer } from "./viewer.ts";

const prefix = "cadre:draft:";

/** State that outlives navigation and reloads, until its owner signs out. Tabs share it. */
export function useDraft<Value>(name: string, empty: Value): UseStorageReturnValue<Value> {
  const viewer = useViewer();
  return useLocalStorage<Value>({
    key: `${prefix}${viewer.id}:${name}`,
    defaultValue: empty,
    getInitialValueInEffect: false,
  });
}

export function clearDrafts(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(prefix)) localStorage.removeItem(key);
  }
}
