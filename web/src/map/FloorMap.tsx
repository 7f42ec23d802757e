import { type KeyboardEvent, useCallback, useEffect, useState } from "react";
import type { Fixture } from "../room/room";
import type { Look } from "./availability";
import { Fixtures } from "./Fixtures";
import classes from "./FloorMap.module.css";
import { arrows, nextInDirection, planBounds, toPixels } from "./geometry";
import { focusSeat, type MapSeat, SeatButton } from "./SeatButton";
import { mapText } from "./text";
import { useCamera } from "./useCamera";
import { ZoomButtons } from "./ZoomButtons";

/** A seat's own colours, and what they mean in words. `mark` stands in for its label. */
export type Paint = { fill: string; ink?: string; name: string; mark?: string };

type Props<Seat> = {
  seats: Seat[];
  fixtures: Fixture[];
  /** One of the usual looks, or a paint of the caller's, as for a heatmap. */
  lookOf: (seat: Seat) => Look | Paint;
  /** Why a seat needs attention. It gets a badge, and the words join its name. */
  flagOf?: (seat: Seat) => string | undefined;
  favourites?: Set<string>;
  selected?: Seat;
  /** Without it the map is only a picture: it has no buttons, and stays fitted to its box. */
  onSelect?: (label: string) => void;
};

/** Fills a flex column. The plan is one stop for the Tab key, and arrow keys move within it. */
export function FloorMap<Seat extends MapSeat>(props: Props<Seat>) {
  const { seats, fixtures, lookOf, flagOf, favourites, selected, onSelect } = props;
  const bounds = planBounds(seats, fixtures);
  const isStill = !onSelect;
  const { viewport, plan, camera } = useCamera(bounds, isStill);
  const [focusedId, setFocusedId] = useState<string>();
  const tabStop = seats.find(({ id }) => id === focusedId) ?? selected ?? seats[0];

  const { x, y } = selected ?? {};
  useEffect(() => camera?.follow(x === undefined || y === undefined ? undefined : { x, y }), [camera, x, y]);

  const noteFocus = useCallback(
    (seat: MapSeat, byKeyboard: boolean) => {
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
      <section
        ref={viewport}
        className={classes.viewport}
        data-still={isStill || undefined}
        aria-label={isStill ? mapText.stillName : mapText.name}
        onKeyDown={moveFocus}
      >
        <div ref={plan} className={classes.plan}>
          <div className={classes.floor} style={toPixels(bounds)} />
          <Fixtures fixtures={fixtures} />
          {seats.map((seat) => {
            const look = lookOf(seat);
            return (
              <SeatButton
                key={seat.id}
                seat={seat}
                {...(typeof look === "string" ? { look, name: mapText.looks[look] } : look)}
                flag={flagOf?.(seat)}
                isFavourite={favourites?.has(seat.id)}
                selected={seat.id === selected?.id}
                tabStop={seat.id === tabStop?.id}
                onSelect={onSelect}
                onFocus={noteFocus}
              />
            );
          })}
        </div>
      </section>
      {camera && !isStill && <ZoomButtons camera={camera} />}
    </div>
  );
}
