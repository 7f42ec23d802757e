import { IconHeartFilled } from "@tabler/icons-react";
import { memo } from "react";
import type { Look } from "./availability";
import { type Point, toPixels } from "./geometry";
import { Mark } from "./Mark";
import classes from "./Seat.module.css";
import { mapText } from "./text";

/** All that a map needs to know of a seat. */
export type MapSeat = Point & { id: string; label: string };

type Props = {
  seat: MapSeat;
  name: string;
  look?: Look;
  fill?: string;
  ink?: string;
  mark?: string;
  isFavourite: boolean | undefined;
  flag: string | undefined;
  selected: boolean;
  tabStop: boolean;
  onSelect: ((label: string) => void) | undefined;
  onFocus: (seat: MapSeat, byKeyboard: boolean) => void;
};

const SIZE = 0.86;

export const seatElementId = (seat: MapSeat) => `seat-${seat.id}`;

export function focusSeat(seat: MapSeat) {
  document.getElementById(seatElementId(seat))?.focus({ preventScroll: true });
}

export const SeatButton = memo(function SeatButton(props: Props) {
  const {
    seat,
    look,
    fill,
    ink,
    mark = seat.label,
    isFavourite,
    flag,
    selected,
    tabStop,
    onSelect,
    onFocus,
  } = props;
  const name = mapText.seat(seat.label, flag ? [props.name, flag] : [props.name]);
  const box = toPixels({ x: seat.x - SIZE / 2, y: seat.y - SIZE / 2, width: SIZE, height: SIZE });
  const picture = {
    className: classes.seat,
    style: { ...box, fontSize: Math.min(15, 42 / mark.length), background: fill, color: ink },
    "data-look": look,
    "data-flagged": flag ? true : undefined,
    title: name,
    children: (
      <>
        {look ? <Mark look={look}>{mark}</Mark> : mark}
        {isFavourite && <IconHeartFilled className={classes.heart} aria-hidden />}
      </>
    ),
  };

  if (!onSelect) return <div role="img" aria-label={name} {...picture} />;
  return (
    <button
      type="button"
      id={seatElementId(seat)}
      aria-label={name}
      aria-pressed={selected}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => onSelect(seat.label)}
      onFocus={({ target }) => onFocus(seat, target.matches(":focus-visible"))}
      {...picture}
    />
  );
});
