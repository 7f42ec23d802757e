import { ActionIcon, Button, Group, Input, Stack } from "@mantine/core";
import { IconPlus, IconX } from "@tabler/icons-react";
import { type ReactNode, useId } from "react";
import type { FieldProps } from "./field";
import { fieldText } from "./fieldText";

type Props<Item> = FieldProps<Item[]> & {
  add: string;
  blank: Item;
  /** Names a row by its number, for screen readers. */
  rowName: (number: number) => string;
  children: (item: Item, change: (part: Partial<Item>) => void) => ReactNode;
};

/** Rows of inputs that can be added and removed. */
export function ListField<Item>({ label, description, error, value = [], onChange, ...list }: Props<Item>) {
  const id = useId();
  return (
    <Input.Wrapper
      id={id}
      label={label}
      labelElement="div"
      description={description}
      error={error}
      data-path={list["data-path"]}
      tabIndex={-1}
      style={{ outline: 0 }}
    >
      <Stack gap="sm" my={6} align="flex-start">
        {value.map((item, index) => (
          <Group
            // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity but their place.
            key={index}
            role="group"
            aria-label={list.rowName(index + 1)}
            w="100%"
            gap={6}
            wrap="nowrap"
            align="flex-start"
            p="xs"
            bg="var(--page)"
            bdrs="md"
          >
            <Group gap="xs" flex={1} miw={0} align="flex-start">
              {list.children(item, (part) => onChange(value.with(index, { ...item, ...part })))}
            </Group>
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              aria-label={fieldText.remove}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              <IconX size={18} />
            </ActionIcon>
          </Group>
        ))}
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          onClick={() => onChange([...value, list.blank])}
        >
          {list.add}
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
