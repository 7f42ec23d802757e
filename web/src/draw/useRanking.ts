import { useState } from "react";
import type { Paint } from "../map/FloorMap";
import { drawText } from "./text";

export const MOST_RANKED = 10;

/** A seat of any of the draw's rooms. */
type Ranked = { id: string; label: string; room?: { id: string; name: string } };

export type Ranking = ReturnType<typeof useRanking>;

/** The seats that the reader wants from a draw, best first. They only show while a draw is on screen. */
export function useRanking(isShown: boolean) {
  const [seats, setSeats] = useState<Ranked[]>([]);
  const placeOf = (seat: Ranked) => seats.findIndex(({ id }) => id === seat.id);

  function toggle(seat: Ranked) {
    if (placeOf(seat) >= 0) setSeats(seats.toSpliced(placeOf(seat), 1));
    else if (seats.length < MOST_RANKED) setSeats([...seats, seat]);
  }

  function raise(seat: Ranked) {
    const place = placeOf(seat);
    if (place > 0) setSeats(seats.toSpliced(place, 1).toSpliced(place - 1, 0, seat));
  }

  function paintOf(seat: Ranked): Paint | undefined {
    const rank = placeOf(seat) + 1;
    if (!isShown || rank === 0) return undefined;
    return { fill: "var(--mine)", ink: "var(--mine-ink)", name: drawText.choice(rank), mark: String(rank) };
  }

  return { seats, setSeats, toggle, raise, paintOf };
}
