import { Group, NativeSelect, TextInput } from "@mantine/core";
import { type Numbering, type Order, orders } from "../model/numbering";
import { MAX_TEXT } from "../model/plan";
import { editorText } from "../text";
import { NumberField } from "./NumberField";

type Props = { numbering: Numbering; onChange: (change: Partial<Numbering>) => void };

const words = editorText.numbering;
const MAX_DIGITS = 9;

export function NumberingFields({ numbering: { prefix, start, digits, order }, onChange }: Props) {
  return (
    <>
      <Group grow gap="xs" align="flex-end">
        <TextInput
          label={words.prefix}
          maxLength={MAX_TEXT - MAX_DIGITS}
          value={prefix}
          onChange={({ target }) => onChange({ prefix: target.value })}
        />
        <NumberField
          label={words.start}
          whole
          min={0}
          max={99_999_999}
          value={start}
          onChange={(start) => onChange({ start })}
        />
        <NumberField
          label={words.digits}
          whole
          min={1}
          max={MAX_DIGITS}
          value={digits}
          onChange={(digits) => onChange({ digits })}
        />
      </Group>
      <NativeSelect
        label={words.order}
        data={orders.map((value) => ({ value, label: words.orders[value] }))}
        value={order}
        onChange={({ target }) => onChange({ order: target.value as Order })}
      />
    </>
  );
}
