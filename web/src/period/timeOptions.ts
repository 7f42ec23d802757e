import { timeText } from "../time/text";
import { clockTime, type Day, dayOf, exactClockTime } from "../time/zone";

/** Names instants for a menu, telling apart those after midnight and those that a clock change repeats. */
export function timeOptions(instants: number[], day: Day, zone: string) {
  const name = (instant: number, clock: typeof clockTime) =>
    dayOf(instant, zone) === day ? clock(instant, zone) : timeText.nextDay(clock(instant, zone));
  const names = instants.map((instant) => name(instant, clockTime));

  return instants.map((instant) => {
    const plain = name(instant, clockTime);
    const repeated = names.indexOf(plain) !== names.lastIndexOf(plain);
    return { value: String(instant), label: repeated ? name(instant, exactClockTime) : plain };
  });
}
