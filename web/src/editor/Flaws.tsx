import { Button, Text } from "@mantine/core";
import type { Bench } from "./bench";
import classes from "./Editor.module.css";
import type { Flaw } from "./model/flaws";
import { keysOf, type Seat } from "./model/plan";
import { editorText } from "./text";

/** The first few labels of some seats. */
export function someLabels(seats: Seat[], most: number) {
  const labels = [...new Set(seats.map(({ label }) => label.trim()).filter(Boolean))];
  return editorText.some(labels.slice(0, most), labels.length > most);
}

/** What stands in the way of saving. */
export function Flaws({ bench: { dispatch, setTool }, flaws }: { bench: Bench; flaws: Flaw[] }) {
  function select(seats: Seat[]) {
    setTool("select");
    dispatch({ type: "select", keys: keysOf(seats) });
  }

  return (
    <div className={classes.flaws} aria-live="polite">
      {flaws.map(({ kind, seats }) => (
        <div key={kind}>
          <Text size="sm" lineClamp={2}>
            <b>{editorText.flaws[kind](seats.length)}</b> {someLabels(seats, 3)}
          </Text>
          <Button variant="default" size="compact-sm" flex="none" onClick={() => select(seats)}>
            {editorText.showFlaw}
          </Button>
        </div>
      ))}
    </div>
  );
}
