import { Button, Group, Kbd, Table, Text, TextInput } from "@mantine/core";
import { type SubmitEvent, useState } from "react";
import { type Bench, focusCanvas } from "../bench";
import { type Item, itemsOf, keysOf } from "../model/plan";
import { editorText } from "../text";

/** With nothing selected: how to begin, and ways to select without pointing. */
export function Overview({ bench: { draft, dispatch, tool, setTool } }: { bench: Bench }) {
  const [start, setStart] = useState("");
  const items = itemsOf(draft.plan);
  const found = draft.plan.seats.filter(({ label }) =>
    label.toLowerCase().startsWith(start.trim().toLowerCase()),
  );

  function select(chosen: Item[]) {
    dispatch({ type: "select", keys: keysOf(chosen) });
    setTool("select");
    focusCanvas();
  }

  function find(event: SubmitEvent) {
    event.preventDefault();
    if (found.length > 0) select(found);
  }

  if (items.length === 0) return <Text size="sm">{editorText.hints.empty}</Text>;
  return (
    <>
      <Text size="sm" c="dimmed">
        {editorText.hints[tool === "pan" ? "pan" : "select"]}
      </Text>
      <form onSubmit={find}>
        <TextInput
          label={editorText.find}
          value={start}
          onChange={({ target }) => setStart(target.value)}
          error={start && found.length === 0 && editorText.noneFound}
        />
        <Group grow gap="xs" mt="xs">
          <Button type="submit" variant="default" disabled={!start || found.length === 0}>
            {editorText.findButton}
          </Button>
          <Button variant="default" onClick={() => select(items)}>
            {editorText.selectAll}
          </Button>
        </Group>
      </form>
      <Table
        visibleFrom="sm"
        aria-label={editorText.keyboard}
        withRowBorders={false}
        horizontalSpacing={0}
        verticalSpacing={3}
        fz="xs"
        mt="xs"
      >
        <Table.Tbody>
          {editorText.keys.map(([keys, effect]) => (
            <Table.Tr key={keys}>
              <Table.Td>
                <Kbd size="xs">{keys}</Kbd>
              </Table.Td>
              <Table.Td>{effect}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}
