import { IconHeartFilled } from "@tabler/icons-react";
import { describeClosure } from "../closure/closure";
import { favouritesText } from "../favourites/text";
import { LookName } from "../map/LookName";
import { seatElementId } from "../map/SeatButton";
import type { Seat } from "../map/seat";
import { mapText } from "../map/text";
import type { Search } from "../room/useSearch";
import { seatDay } from "../seat/seatDay";
import { describeTaken } from "../seat/Timeline";
import { Track } from "../seat/Track";
import classes from "./SeatList.module.css";

export function SeatRow({ search, seat }: { search: Search; seat: Seat }) {
  const { terms, wish, zone, favourites, selected } = search;
  const now = Date.now();
  const day = seatDay(seat, terms?.slots ?? [], wish, now);
  const look = search.lookOf(seat);
  const ranked = search.ranking.paintOf(seat);
  const facts = [
    seat.area,
    ...seat.features,
    day && describeTaken(day, zone),
    ...(day?.closed.map((closure) => describeClosure(closure, zone, now)) ?? []),
  ].filter(Boolean);
  const id = seatElementId(seat);

  return (
    <li className={classes.row}>
      <button
        type="button"
        id={id}
        aria-label={mapText.seat(seat.label, [ranked?.name ?? mapText.looks[look]])}
        aria-describedby={`${id}-facts`}
        aria-pressed={seat.id === selected?.id || !!ranked}
        onClick={() => search.pick(seat.label)}
      >
        {seat.label}
      </button>
      <span className={classes.look} aria-hidden>
        {ranked?.name ?? <LookName look={look} />}
      </span>
      {day && <Track day={day} />}
      <span id={`${id}-facts`} className={classes.facts}>
        {favourites.ids.has(seat.id) && (
          <IconHeartFilled size={13} role="img" aria-label={favouritesText.one} />
        )}
        {facts.join(" · ")}
      </span>
    </li>
  );
}
