import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Box, type Point, toPixels, UNIT } from "./geometry";

const CLOSEST = 2;
/** How much of the viewport the whole room takes up. */
const FILL = 0.96;
/** Below this scale a seat is too small to read or to hit. */
const LEGIBLE = 0.38;
const COMFORTABLE = 0.8;

export type Camera = ReturnType<typeof attachCamera>;

/**
 * Pans and zooms a plan inside its viewport. It sets one CSS transform and leaves React out of it, so a
 * gesture costs the same for any number of seats. A still camera ignores gestures, and fills the viewport.
 */
export function attachCamera(viewport: HTMLElement, plan: HTMLElement, bounds: Box, isStill = false) {
  const { left, top, width, height } = toPixels(bounds);
  const view = select(viewport);
  const largestFit = isStill ? CLOSEST : 1.25;
  let room = bounds;
  const scaleFor = (space: number, length: number) => (space * FILL) / (length * UNIT);
  const fittingScale = () =>
    Math.min(
      scaleFor(viewport.clientWidth, room.width),
      scaleFor(viewport.clientHeight, room.height),
      largestFit,
    );
  let zoomedOut = true;

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(4)
    .translateExtent([
      [left - 2 * UNIT, top - 2 * UNIT],
      [left + width + 2 * UNIT, top + height + 2 * UNIT],
    ])
    .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) plan.toggleAttribute("data-moving", true);
      plan.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    })
    .on("end", () => {
      const { k } = zoomTransform(viewport);
      zoomedOut = k <= fittingScale();
      plan.removeAttribute("data-moving");
      plan.toggleAttribute("data-far", k < LEGIBLE);
    });

  function centreOn({ x, y }: Point, scale: number) {
    const centred = zoomIdentity.translate(viewport.clientWidth / 2, viewport.clientHeight / 2);
    view.call(behaviour.transform, centred.scale(scale).translate(-x * UNIT, -y * UNIT));
  }

  function showWholeRoom() {
    centreOn({ x: room.x + room.width / 2, y: room.y + room.height / 2 }, fittingScale());
  }

  /** Brings a seat into view at a legible size, and leaves the view alone if it already is. */
  function reveal(seat: Point) {
    const now = zoomTransform(viewport);
    const [x, y] = now.apply([seat.x * UNIT, seat.y * UNIT]);
    const clearance = Math.min(x, y, viewport.clientWidth - x, viewport.clientHeight - y);
    if (now.k < LEGIBLE) centreOn(seat, COMFORTABLE);
    else if (clearance < (UNIT * now.k) / 2) centreOn(seat, now.k);
  }

  /** The seat to keep in sight when the viewport shrinks, as it does when a panel opens on a phone. */
  let followed: Point | undefined;

  function adapt() {
    behaviour.scaleExtent([fittingScale(), CLOSEST]);
    if (zoomedOut) showWholeRoom();
    if (followed) reveal(followed);
  }

  const resizing = new ResizeObserver(adapt);
  resizing.observe(viewport);
  if (!isStill) view.call(behaviour).on("dblclick.zoom", null);
  adapt();

  return {
    showWholeRoom,
    reveal,
    follow(seat: Point | undefined) {
      followed = seat;
      if (seat) reveal(seat);
    },
    /** Tells the camera of a room that is being drawn. From then on the view may leave it, and stays as it is put. */
    roam(grown: Box) {
      room = grown;
      resizing.disconnect();
      behaviour
        .translateExtent(zoom().translateExtent())
        .scaleExtent([Math.min(fittingScale() / 2, 0.1), CLOSEST]);
    },
    zoomBy: (factor: number) => void view.call(behaviour.scaleBy, factor),
    detach() {
      resizing.disconnect();
      view.on(".zoom", null);
    },
  };
}
