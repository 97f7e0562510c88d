import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <Group gap={8}>
      <img src="/favicon.svg" alt="" width={20} height={20} />
      <Text span fw={600} lts="-0.01em">
        Cadre
      </Text>
    </Group>
  );
}
