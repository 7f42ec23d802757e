import { Button, Group, Text, TextInput } from "@mantine/core";
import { type Bench, focusCanvas } from "../bench";
import { nextNumber } from "../model/numbering";
import { type DrawingTool, drawPiece, isSeating, type SeatingTool } from "../model/pieces";
import { extentOf, GRID, MAX_TEXT } from "../model/plan";
import { editorText } from "../text";
import { NumberField } from "./NumberField";
import { NumberingFields } from "./NumberingFields";

function SeatingFields({
  bench: { draft, settings, changeSettings },
  tool,
}: {
  bench: Bench;
  tool: SeatingTool;
}) {
  const { numbering } = settings;
  return (
    <>
      <Group grow gap="xs" align="flex-end">
        {(["rows", "columns"] as const).map((side) => (
          <NumberField
            key={side}
            label={editorText[side]}
            whole
            min={1}
            max={500}
            value={settings[tool][side]}
            onChange={(count) => changeSettings({ [tool]: { ...settings[tool], [side]: count } })}
          />
        ))}
        {tool === "tables" && (
          <NumberField
            label={editorText.perSide}
            whole
            min={1}
            max={50}
            value={settings.perSide}
            onChange={(perSide) => changeSettings({ perSide })}
          />
        )}
      </Group>
      <NumberingFields
        numbering={{ ...numbering, start: numbering.start ?? nextNumber(draft.plan.seats, numbering.prefix) }}
        onChange={(change) => changeSettings({ numbering: { ...numbering, ...change } })}
      />
    </>
  );
}

/** A drawing tool's settings, and the way to use it without pointing. */
export function ToolPanel({ bench, tool }: { bench: Bench; tool: DrawingTool }) {
  const { draft, settings, changeSettings } = bench;

  function addBelowEverything() {
    const { x, y, height } = extentOf(draft.plan);
    const from = { x: Math.ceil(x), y: Math.ceil(y + height) + 1 };
    bench.dispatch({ type: "add", piece: drawPiece(tool, { from, step: GRID }, settings, draft.plan.seats) });
    bench.setTool("select");
    focusCanvas();
  }

  return (
    <>
      <Text size="sm" c="dimmed">
        {editorText.hints[isSeating(tool) ? tool : "shape"]}
      </Text>
      {isSeating(tool) && <SeatingFields bench={bench} tool={tool} />}
      {tool === "LABEL" && (
        <TextInput
          label={editorText.words}
          maxLength={MAX_TEXT}
          value={settings.words}
          onChange={({ target }) => changeSettings({ words: target.value })}
        />
      )}
      <Button variant="light" onClick={addBelowEverything}>
        {editorText.add}
      </Button>
    </>
  );
}
