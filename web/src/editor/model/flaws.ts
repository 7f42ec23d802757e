import { MAX_SEATS, type Seat } from "./plan";

export type Flaw = { kind: "tooMany" | "unlabelled" | "sameLabel" | "samePlace"; seats: Seat[] };

function sharing(seats: Seat[], trait: (seat: Seat) => string): Seat[] {
  const counts = new Map<string, number>();
  for (const seat of seats) counts.set(trait(seat), (counts.get(trait(seat)) ?? 0) + 1);
  return seats.filter((seat) => counts.get(trait(seat)) !== 1);
}

/** What the server would refuse these seats for. */
export function flawsOf(seats: Seat[]): Flaw[] {
  const label = (seat: Seat) => seat.label.trim();
  const flaws: Flaw[] = [
    { kind: "tooMany", seats: seats.slice(MAX_SEATS) },
    { kind: "unlabelled", seats: seats.filter((seat) => !label(seat)) },
    { kind: "sameLabel", seats: sharing(seats.filter(label), label) },
    { kind: "samePlace", seats: sharing(seats, ({ x, y }) => `${x},${y}`) },
  ];
  return flaws.filter((flaw) => flaw.seats.length > 0);
}
