import { VisuallyHidden } from "@mantine/core";
import { useId, useMemo } from "react";
import mapClasses from "../../map/FloorMap.module.css";
import { toPixels, UNIT } from "../../map/geometry";
import { ZoomButtons } from "../../map/ZoomButtons";
import { type Bench, CANVAS_ID } from "../bench";
import type { Flaw } from "../model/flaws";
import { draggedImage } from "../model/gesture";
import { cornerOf, itemsOf, partOf } from "../model/plan";
import { nameOf } from "../names";
import { editorText } from "../text";
import classes from "./Canvas.module.css";
import { Drawing } from "./Drawing";
import { commandFor } from "./keys";
import { Overlay } from "./Overlay";
import { useGesture } from "./useGesture";
import { useView } from "./useView";

/** How far the grid reaches beyond the plan. The half puts a seat in a square, rather than on a crossing. */
const MARGIN = 80.5;

export function Canvas({ bench, flaws }: { bench: Bench; flaws: Flaw[] }) {
  const { draft, tool, floor } = bench;
  const part = useMemo(() => partOf(draft.plan, draft.selection), [draft.plan, draft.selection]);
  const { viewport, plan, camera, bounds } = useView(draft, part, floor.image);
  const { gesture, panning, handlers } = useGesture(bench);
  const help = useId();
  const announcement = useMemo(() => {
    const { x, y } = cornerOf(part);
    return itemsOf(part).length > 0 && editorText.at(nameOf(part), x, y);
  }, [part]);

  const grip = gesture?.grip;
  const imageBox =
    gesture && grip?.on === "image" ? draggedImage(grip.box, grip.handle, gesture) : floor.image;
  const grid = {
    x: Math.floor(bounds.x) - MARGIN,
    y: Math.floor(bounds.y) - MARGIN,
    width: bounds.width + 2 * MARGIN,
    height: bounds.height + 2 * MARGIN,
  };

  return (
    <div className={mapClasses.map}>
      <section
        ref={viewport}
        id={CANVAS_ID}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard as a whole.
        tabIndex={0}
        aria-label={editorText.canvas}
        aria-describedby={help}
        className={`${mapClasses.viewport} ${classes.canvas}`}
        data-tool={panning ? "pan" : tool}
        {...handlers}
        onKeyDown={(event) => {
          handlers.onKeyDown(event);
          const action = commandFor(event, draft);
          if (!action) return;
          event.preventDefault();
          bench.setTool("select");
          bench.dispatch(action);
        }}
      >
        <div ref={plan} className={mapClasses.plan}>
          {floor.image && imageBox && (
            <img
              className={classes.image}
              alt=""
              src={floor.image.dataUrl}
              style={{ ...toPixels(imageBox), opacity: floor.image.opacity }}
            />
          )}
          <div
            className={classes.grid}
            style={{ ...toPixels(grid), backgroundSize: `${UNIT}px ${UNIT}px` }}
          />
          <Drawing plan={draft.plan} flaws={flaws} />
          <Overlay bench={bench} part={part} gesture={gesture} imageBox={imageBox} />
        </div>
      </section>
      {camera && <ZoomButtons camera={camera} />}
      <VisuallyHidden id={help}>{editorText.canvasKeys}</VisuallyHidden>
      <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
    </div>
  );
}
