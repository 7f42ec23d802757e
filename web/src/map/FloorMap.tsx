import { type KeyboardEvent, useCallback, useEffect, useState } from "react";
import type { Fixture } from "../room/room";
import type { Look } from "./availability";
import { Fixtures } from "./Fixtures";
import classes from "./FloorMap.module.css";
import { nextInDirection, type Point, planBounds, toPixels } from "./geometry";
import { focusSeat, SeatButton } from "./SeatButton";
import type { Seat } from "./seat";
import { mapText } from "./text";
import { useCamera } from "./useCamera";
import { ZoomButtons } from "./ZoomButtons";

type Props = {
  seats: Seat[];
  fixtures: Fixture[];
  lookOf: (seat: Seat) => Look;
  selected: Seat | undefined;
  onSelect: (label: string) => void;
};

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The plan is one stop for the Tab key, and arrow keys move within it. */
export function FloorMap({ seats, fixtures, lookOf, selected, onSelect }: Props) {
  const bounds = planBounds(seats, fixtures);
  const { viewport, plan, camera } = useCamera(bounds);
  const [focusedId, setFocusedId] = useState<string>();
  const tabStop = seats.find(({ id }) => id === focusedId) ?? selected ?? seats[0];

  const { x, y } = selected ?? {};
  useEffect(() => camera?.follow(x === undefined || y === undefined ? undefined : { x, y }), [camera, x, y]);

  const noteFocus = useCallback(
    (seat: Seat, byKeyboard: boolean) => {
      setFocusedId(seat.id);
      if (byKeyboard) camera?.reveal(seat);
    },
    [camera],
  );

  function moveFocus(event: KeyboardEvent) {
    const direction = arrows[event.key];
    if (!direction || !tabStop) return;
    event.preventDefault();
    const next = nextInDirection(seats, tabStop, direction);
    if (next) focusSeat(next);
  }

  return (
    <div className={classes.map}>
      <section ref={viewport} className={classes.viewport} aria-label={mapText.name} onKeyDown={moveFocus}>
        <div ref={plan} className={classes.plan}>
          <div className={classes.floor} style={toPixels(bounds)} />
          <Fixtures fixtures={fixtures} />
          {seats.map((seat) => (
            <SeatButton
              key={seat.id}
              seat={seat}
              look={lookOf(seat)}
              selected={seat === selected}
              tabStop={seat === tabStop}
              onSelect={onSelect}
              onFocus={noteFocus}
            />
          ))}
        </div>
      </section>
      {camera && <ZoomButtons camera={camera} />}
    </div>
  );
}
