import { type KeyboardEvent, type PointerEvent, type SyntheticEvent, useRef, useState } from "react";
import type { Bench } from "../bench";
import { actionsOf, draggedImage, type Gesture, gripAt } from "../model/gesture";
import { isSeating } from "../model/pieces";
import { GRID } from "../model/plan";
import { locate } from "./useView";

type Event = PointerEvent<HTMLElement>;

/** In pixels: how near counts as a hit, and how far a tap may stray before it is a drag. */
const reachOf = ({ pointerType }: Event) =>
  pointerType === "touch" ? { hit: 18, stray: 8 } : { hit: 9, stray: 4 };
const FINE_STEP = 0.05;

const under = (event: Event) => locate(event.currentTarget, { x: event.clientX, y: event.clientY });

/** One pointer edits. Two fingers, the wheel, the Pan tool and a drag with Space held are left to the camera. */
export function useGesture({ draft, dispatch, tool, setTool, settings, floor }: Bench) {
  const [gesture, show] = useState<Gesture>();
  const [panning, setPanning] = useState(false);
  // Events may come faster than they are drawn.
  const current = useRef<Gesture>(undefined);

  function update(next: Gesture | undefined) {
    current.current = next;
    show(next);
  }

  function onPointerDown(event: Event) {
    if (!event.isPrimary || event.button !== 0 || panning) return update(undefined);
    const { point, pixel } = under(event);
    const grip = gripAt(draft, tool, floor.image, point, reachOf(event).hit * pixel);
    if (!grip) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    update({ grip, from: point, step: GRID, adding: event.shiftKey });
  }

  function onPointerMove(event: Event) {
    if (!current.current) return;
    const { from, to } = current.current;
    const { point, pixel } = under(event);
    if (!to && Math.hypot(point.x - from.x, point.y - from.y) < reachOf(event).stray * pixel) return;
    update({ ...current.current, to: point, step: event.altKey ? FINE_STEP : GRID });
  }

  function onPointerUp() {
    const done = current.current;
    if (!done) return;
    update(undefined);
    for (const action of actionsOf(done, draft, settings)) dispatch(action);
    if (done.grip.on === "image" && done.to) floor.place(draggedImage(done.grip.box, done.grip.handle, done));
    // Walls and the like are drawn several in a row. Seats and words want setting up first.
    if (isSeating(tool) || tool === "LABEL") setTool("select");
  }

  function keepFromCamera(event: SyntheticEvent) {
    if (current.current) event.stopPropagation();
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: () => update(undefined),
    onMouseDownCapture: keepFromCamera,
    onTouchMoveCapture: keepFromCamera,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape") update(undefined);
      if (event.key !== " ") return;
      event.preventDefault();
      setPanning(true);
    },
    onKeyUp: () => setPanning(false),
    onBlur: () => setPanning(false),
  };
  return { gesture, panning, handlers };
}
