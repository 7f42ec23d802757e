import { memo } from "react";
import type { Look } from "./availability";
import { toPixels } from "./geometry";
import { Mark } from "./Mark";
import classes from "./Seat.module.css";
import type { Seat } from "./seat";
import { mapText } from "./text";

type Props = {
  seat: Seat;
  look: Look;
  selected: boolean;
  tabStop: boolean;
  onSelect: (label: string) => void;
  onFocus: (seat: Seat, byKeyboard: boolean) => void;
};

const SIZE = 0.86;

const elementId = (seat: Seat) => `seat-${seat.id}`;

export function focusSeat(seat: Seat) {
  document.getElementById(elementId(seat))?.focus({ preventScroll: true });
}

export const SeatButton = memo(function SeatButton({
  seat,
  look,
  selected,
  tabStop,
  onSelect,
  onFocus,
}: Props) {
  const name = mapText.seat(seat.label, mapText.looks[look]);
  const box = toPixels({ x: seat.x - SIZE / 2, y: seat.y - SIZE / 2, width: SIZE, height: SIZE });
  return (
    <button
      type="button"
      id={elementId(seat)}
      className={classes.seat}
      style={{ ...box, fontSize: Math.min(15, 42 / seat.label.length) }}
      data-look={look}
      title={name}
      aria-label={name}
      aria-pressed={selected}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => onSelect(seat.label)}
      onFocus={({ target }) => onFocus(seat, target.matches(":focus-visible"))}
    >
      <Mark look={look}>{seat.label}</Mark>
    </button>
  );
});
