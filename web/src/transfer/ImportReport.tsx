import { Code, Stack, Text } from "@mantine/core";
import { type Column, DataTable } from "../ui/DataTable";
import { transferText } from "./text";
import type { Report, Tally } from "./upload";

const kindNames: Record<string, string> = transferText.kinds;

export function ImportReport({ report }: { report: Report }) {
  const { dryRun, tallies, items, affected, attributes, ignored } = report;
  const counts = ["created", "updated", "unchanged", "deactivated"] as const;
  const columns: Column<Tally>[] = [
    { name: transferText.kind, cell: ({ kind }) => kindNames[kind] ?? kind },
    ...counts
      .filter((count) => count !== "deactivated" || tallies.some((tally) => tally.deactivated))
      .map((count) => ({
        name: transferText[count],
        cell: (tally: Tally) => tally[count],
        align: "end" as const,
      })),
  ];
  const title = dryRun ? transferText.previewed : transferText.imported;
  return (
    <Stack gap="xs">
      <Text fw={600}>{title}</Text>
      {items && (
        <Code block mah={320} tabIndex={0} bg="var(--page)">
          {items.join("\n")}
        </Code>
      )}
      <DataTable
        name={title}
        columns={columns}
        rows={tallies.map((tally) => ({ ...tally, id: tally.kind }))}
      />
      {affected && <Text size="sm">{transferText.affected(affected)}</Text>}
      {attributes && <Text size="sm">{transferText.attributes(attributes.join(", "))}</Text>}
      {ignored && <Text size="sm">{transferText.ignored(ignored.join(", "))}</Text>}
    </Stack>
  );
}
