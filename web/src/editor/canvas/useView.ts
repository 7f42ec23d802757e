import { zoomTransform } from "d3-zoom";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { type Box, type Point, planBounds, UNIT } from "../../map/geometry";
import { useCamera } from "../../map/useCamera";
import type { Draft } from "../model/draft";
import { boxBetween, centreOf, contains, extentOf, itemsOf, type Plan } from "../model/plan";

const EMPTY_FLOOR = { x: -1, y: -1, width: 22, height: 14 };

/** The point of the plan that lies under a point of the window, and how much of the plan a pixel covers. */
export function locate(viewport: HTMLElement, client: Point) {
  const { left, top } = viewport.getBoundingClientRect();
  const view = zoomTransform(viewport);
  const [x, y] = view.invert([client.x - left, client.y - top]);
  return { point: { x: x / UNIT, y: y / UNIT }, pixel: 1 / (view.k * UNIT) };
}

function visible(viewport: HTMLElement): Box {
  const { left, top, right, bottom } = viewport.getBoundingClientRect();
  return boxBetween(
    locate(viewport, { x: left, y: top }).point,
    locate(viewport, { x: right, y: bottom }).point,
  );
}

/** The map's camera, free to leave the room. It moves by itself only to show what would otherwise be missed. */
export function useView(
  { plan: { seats, fixtures }, added }: Draft,
  part: Plan,
  image: (Box & { dataUrl: string }) | undefined,
) {
  const bounds = useMemo(() => {
    const boxes = image ? [...fixtures, image] : fixtures;
    return seats.length + boxes.length > 0 ? planBounds(seats, boxes) : EMPTY_FLOOR;
  }, [seats, fixtures, image]);
  const [firstBounds] = useState(bounds);
  const { viewport, plan, camera } = useCamera(firstBounds);
  useEffect(() => camera?.roam(bounds), [camera, bounds]);

  const showWhole = useEffectEvent((box: Box) => {
    if (!viewport.current) return;
    const seen = visible(viewport.current);
    const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
    if (!corners.every((corner) => contains(seen, corner, 2))) camera?.showWholeRoom();
  });
  const showAddition = useEffectEvent(() => itemsOf(part).length > 0 && showWhole(extentOf(part)));
  const showImage = useEffectEvent(() => image && showWhole(image));
  useEffect(() => void (added > 0 && showAddition()), [added]);
  useEffect(() => void (image?.dataUrl && showImage()), [image?.dataUrl]);

  useEffect(() => {
    if (!viewport.current || itemsOf(part).length === 0) return;
    const [seen, box] = [visible(viewport.current), extentOf(part)];
    const reach = {
      x: seen.x - box.width,
      y: seen.y - box.height,
      width: seen.width + box.width,
      height: seen.height + box.height,
    };
    if (!contains(reach, box)) camera?.reveal(centreOf(box));
  }, [camera, viewport, part]);

  return { viewport, plan, camera, bounds };
}
