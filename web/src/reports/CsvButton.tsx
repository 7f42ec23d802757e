import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { download } from "../ui/download";
import type { Range } from "./range";
import { type Field, toCsv } from "./sheet";
import { reportText } from "./text";

type Props<Row> = { title: string; range: Range; fields: Field<Row>[]; rows: Row[] };

export function CsvButton<Row>({ title, range, fields, rows }: Props<Row>) {
  const save = () =>
    download(`${title} ${range.from} ${range.to}.csv`, new Blob([toCsv(fields, rows)], { type: "text/csv" }));
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconDownload size={15} />}
      aria-label={reportText.download(title)}
      onClick={save}
    >
      CSV
    </Button>
  );
}
