import { useMemo } from "react";
import { type Box, toPixels } from "../../map/geometry";
import type { Bench } from "../bench";
import { carried, type Gesture, shiftOf } from "../model/gesture";
import { resized } from "../model/picking";
import { type DrawingTool, drawPiece, type Stroke } from "../model/pieces";
import { boxBetween, boxOf, extentOf, type Item, itemsOf, type Plan, partOf } from "../model/plan";
import { editorText } from "../text";
import classes from "./Canvas.module.css";
import { Drawing } from "./Drawing";
import { Marks } from "./Marks";

/** Beyond this many, a block that is being drawn shows as outlines, which keep up with the pointer. */
const MOST_PREVIEWED = 300;

function Piece({
  bench: { draft, settings },
  tool,
  stroke,
}: {
  bench: Bench;
  tool: DrawingTool;
  stroke: Stroke;
}) {
  const piece = drawPiece(tool, stroke, settings, draft.plan.seats);
  const { left, top } = toPixels(extentOf(piece));
  const count = piece.seats.length;
  return (
    <>
      <div className={classes.preview}>
        {count > MOST_PREVIEWED ? <Marks boxes={itemsOf(piece).map(boxOf)} /> : <Drawing plan={piece} />}
      </div>
      {count > 0 && (
        <div className={classes.count} style={{ left, top }}>
          {editorText.seats(count)}
        </div>
      )}
    </>
  );
}

function Carried({ bench: { draft }, item, gesture }: { bench: Bench; item: Item; gesture: Gesture }) {
  const { adding } = gesture;
  const boxes = useMemo(
    () => itemsOf(partOf(draft.plan, carried(draft, item, adding))).map(boxOf),
    [draft, item, adding],
  );
  return <Marks boxes={boxes} shift={shiftOf(item, gesture)} />;
}

type Props = { bench: Bench; part: Plan; gesture: Gesture | undefined; imageBox: Box | undefined };

/** The selection, and what the gesture under way would do. The plan itself changes only when that ends. */
export function Overlay({ bench, part, gesture, imageBox }: Props) {
  const selected = useMemo(() => itemsOf(part).map(boxOf), [part]);

  function preview() {
    if (!gesture?.to) return null;
    const { grip, from, to, step } = gesture;
    switch (grip.on) {
      case "floor":
        return <Marks boxes={[boxBetween(from, to)]} />;
      case "item":
        return <Carried bench={bench} item={grip.item} gesture={gesture} />;
      case "handle":
        return <Marks boxes={[resized(grip.fixture, grip.handle, to, step)]} withHandles />;
      case "tool":
        return <Piece bench={bench} tool={grip.tool} stroke={gesture} />;
    }
  }

  return (
    <>
      <div className={classes.overlay}>
        {bench.tool === "select" && (
          <Marks boxes={selected} withHandles={selected.length === 1 && part.seats.length === 0} />
        )}
        {bench.tool === "image" && imageBox && <Marks boxes={[imageBox]} withHandles />}
      </div>
      <div className={classes.overlay}>{preview()}</div>
    </>
  );
}
