import { Group, Radio, SimpleGrid, Text } from "@mantine/core";
import { useId } from "react";
import type { Presence } from "../api/graphql";
import type { FieldProps } from "../forms/field";
import classes from "./Presence.module.css";
import { policiesText } from "./text";

/** The four proofs of presence, each with what it cannot prevent and what it needs. */
export function PresenceField({ onChange, ...field }: FieldProps<Presence>) {
  const id = useId();
  return (
    <Radio.Group {...field} onChange={(chosen) => onChange(chosen as Presence)}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={6}>
        {Object.entries(policiesText.presence).map(([value, { name, how, needs }]) => (
          <Group
            key={value}
            component="label"
            className={classes.choice}
            gap="sm"
            wrap="nowrap"
            align="flex-start"
          >
            <Radio value={value} aria-label={name} aria-describedby={`${id}-${value}`} />
            <div>
              <Text size="sm" fw={600}>
                {name}
              </Text>
              <div id={`${id}-${value}`}>
                <Text size="sm" c="dimmed">
                  {how}
                </Text>
                <Text size="sm" mt={6}>
                  {policiesText.needs(needs)}
                </Text>
              </div>
            </div>
          </Group>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
