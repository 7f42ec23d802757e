import { Text } from "@mantine/core";
import { Card } from "../ui/Card";
import { DataTable } from "../ui/DataTable";
import { CsvButton } from "./CsvButton";
import type { Range } from "./range";
import type { Field } from "./sheet";
import { reportText } from "./text";

type Props<Row> = { words: { title: string; hint: string }; range: Range; fields: Field<Row>[]; rows: Row[] };

export function TableCard<Row>({ words, range, fields, rows }: Props<Row>) {
  if (rows.length === 0) {
    return (
      <Card {...words}>
        <Text c="dimmed">{reportText.nothing}</Text>
      </Card>
    );
  }
  return (
    <Card {...words} actions={<CsvButton title={words.title} range={range} fields={fields} rows={rows} />}>
      <DataTable<{ id: string; row: Row }>
        name={words.title}
        rows={rows.map((row, place) => ({ id: String(place), row }))}
        columns={fields.map(({ name, align, value, shown = value }) => ({
          name,
          align,
          cell: ({ row }) => shown(row),
        }))}
      />
    </Card>
  );
}
