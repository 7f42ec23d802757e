import { Group, Text } from "@mantine/core";
import { text } from "../text";
import logo from "./logo.svg";

export function Brand() {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={logo} alt="" width={28} height={28} />
      <Text component="span" fw={700} fz={19} lts="-0.02em" c="var(--ink)">
        {text.product}
      </Text>
    </Group>
  );
}
