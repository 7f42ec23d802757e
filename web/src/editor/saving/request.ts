import type { graphql } from "../../api/graphql";
import type { Stored } from "../model/draft";
import { changesTo, type Plan, type Seat } from "../model/plan";

type SeatInput = ReturnType<typeof graphql.scalar<"SeatInput">>;

/** The server's limit, less some room for the operation's own text. */
const MAX_REQUEST_BYTES = 1_000_000 - 2_000;

const cleaned = (seat: Seat): Seat => ({
  ...seat,
  label: seat.label.trim(),
  area: seat.area.trim(),
  eligibility: seat.eligibility.trim(),
});

/** A known seat sends only what has changed. A new one sends all, since its label may bring back a retired seat. */
function seatInput(seat: Seat, was: Seat | undefined): SeatInput {
  const { key: _, ...whole } = seat;
  if (!was) return whole;
  const changes = changesTo(cleaned(was), seat);
  const position = "x" in changes || "y" in changes ? { x: seat.x, y: seat.y } : {};
  return { id: seat.id, label: seat.label, ...changes, ...position };
}

/** The one request that saves a plan, and what it would do. */
export function prepareSave(roomId: string, stored: Stored, plan: Plan) {
  const known = new Map(stored.plan.seats.map((seat) => [seat.key, seat]));
  const seats = plan.seats.map((seat) => seatInput(cleaned(seat), known.get(seat.key)));
  const fixtures = plan.fixtures.map(({ key: _, ...fixture }) => fixture);
  const input = { roomId, planVersion: stored.version, seats, fixtures };

  const ids = new Set(seats.map(({ id }) => id));
  const newLabels = new Set(seats.filter(({ id }) => !id).map(({ label }) => label));
  const deleted = stored.plan.seats.filter(({ id }) => !ids.has(id));
  // A seat that is deleted and drawn again under its label is the same seat to the server.
  const retired = deleted.filter(({ label }) => !newLabels.has(label));
  const redrawn = deleted.length - retired.length;
  const edited = plan.seats.filter((seat) => {
    const was = known.get(seat.key);
    return was && Object.keys(changesTo(cleaned(was), cleaned(seat))).length > 0;
  });
  return {
    input,
    fits: new Blob([JSON.stringify(input)]).size <= MAX_REQUEST_BYTES,
    added: newLabels.size - redrawn,
    changed: edited.length + redrawn,
    retired,
  };
}
