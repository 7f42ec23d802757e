import { type Interval, overlaps } from "../time/interval";
import { ClosureLine } from "./ClosureLine";
import { type Closure, takesRoom } from "./closure";
import { closureText } from "./text";

const MOST_SHOWN = 2;

type Props = { closures: Closure[]; slots: Interval[]; period: Interval | undefined; zone: string };

/** What closes the room on a day, or several seats in the period. One seat's closure is told in its panel. */
export function RoomClosures({ closures, slots, period, zone }: Props) {
  const inPeriod = closures.filter((closure) => period && overlaps(closure, period));
  const onDay = closures.filter(
    (closure) => closure.end > Date.now() && slots.some((slot) => overlaps(closure, slot)),
  );
  const byWeight = new Set([
    ...inPeriod.filter(takesRoom),
    ...inPeriod.filter(({ seatIds }) => seatIds && seatIds.size > 1),
    ...onDay.filter(takesRoom),
  ]);

  return [...byWeight]
    .slice(0, MOST_SHOWN)
    .map((closure) => (
      <ClosureLine
        key={closure.id}
        closure={closure}
        zone={zone}
        what={closure.seatIds && closureText.seats(closure.seatIds.size)}
      />
    ));
}
