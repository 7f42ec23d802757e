import { Button, Divider } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import type { Bench } from "../bench";
import { inOrder, labelAt, type Numbering, parseLabel } from "../model/numbering";
import type { Seat } from "../model/plan";
import { editorText } from "../text";
import { NumberingFields } from "./NumberingFields";

/** Starts from how the first of the seats is labelled now. */
function numberingOf(seats: Seat[]): Numbering {
  const series = parseLabel(inOrder(seats, "rows")[0]?.label ?? "");
  return { ...series, ...(series.digits === 0 && { start: 1, digits: 1 }), order: "rows" };
}

export function Renumber({ bench, seats }: { bench: Bench; seats: Seat[] }) {
  const [numbering, change] = useSetState(numberingOf(seats));
  return (
    <>
      <Divider
        label={editorText.numbering.title}
        labelPosition="left"
        styles={{ label: { color: "var(--ink-soft)" } }}
      />
      <NumberingFields numbering={numbering} onChange={change} />
      <Button variant="light" onClick={() => bench.dispatch({ type: "number", numbering })}>
        {editorText.numbering.apply(labelAt(numbering, 0), labelAt(numbering, seats.length - 1))}
      </Button>
      <Divider />
    </>
  );
}
