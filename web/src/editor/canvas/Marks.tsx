import { useMemo } from "react";
import { type Box, type Point, toPixels, UNIT } from "../../map/geometry";
import { handlePoint, handlesOf } from "../model/picking";
import classes from "./Canvas.module.css";

function outline(box: Box) {
  const { left, top, width, height } = toPixels(box);
  return `M${left} ${top}h${width}v${height}h${-width}z`;
}

type Props = { boxes: Box[]; shift?: Point; withHandles?: boolean };

/** Outlines any number of boxes as one shape, which a drag moves without drawing it again. */
export function Marks({ boxes, shift, withHandles }: Props) {
  const path = useMemo(() => boxes.map(outline).join(""), [boxes]);
  const handles = withHandles
    ? boxes.flatMap((box) => handlesOf(box).map((handle) => handlePoint(box, handle)))
    : [];
  return (
    <svg
      className={classes.marks}
      data-carried={shift && true}
      style={shift && { transform: `translate(${shift.x * UNIT}px, ${shift.y * UNIT}px)` }}
      aria-hidden="true"
    >
      <path d={path} />
      {handles.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x * UNIT} cy={y * UNIT} r={9} />
      ))}
    </svg>
  );
}
