import { text } from "../text";
import { MINUTE, parseDuration } from "../time/duration";
import { clockTime } from "../time/zone";
import type { Action } from "./actions";
import type { Reservation } from "./reservation";

/** What a reservation asks of its holder just now. */
export type Stage = {
  name: string;
  prompt: string;
  countdownTo?: number;
  /** Whether the seat is lost if the holder does nothing. */
  urgent?: boolean;
  next?: Action;
  giveUp: Action;
};

const CANCEL_GRACE = 5 * MINUTE;

export function stageOf(
  { status, startsAt, endsAt, deadline, seat: { room } }: Reservation,
  now: number,
): Stage {
  const { stages, ...words } = text.reservations;
  const due = Date.parse(deadline ?? endsAt);
  const dueTime = clockTime(due, room.building.timeZone);
  const running = { countdownTo: due, urgent: deadline !== null };

  if (status === "CHECKED_IN") {
    return {
      ...running,
      name: stages.seated,
      prompt: words.yoursUntil(dueTime),
      next: "stepAway",
      giveUp: "checkOut",
    };
  }
  if (status === "AWAY") {
    return {
      ...running,
      name: stages.away,
      prompt: words.returnBy(dueTime),
      next: "return",
      giveUp: "checkOut",
    };
  }
  const opens = Date.parse(startsAt) - parseDuration(room.policy.checkInEarly);
  if (now < opens) {
    return {
      name: stages.upcoming,
      prompt: words.checkInOpens(clockTime(opens, room.building.timeZone)),
      giveUp: "cancel",
    };
  }
  return {
    ...running,
    name: stages.due,
    prompt: words.checkInBy(dueTime),
    next: "checkIn",
    giveUp: "cancel",
  };
}

/** Whether cancelling now would go on the holder's record, so that they can be warned first. */
export function isLateToCancel({ status, startsAt, createdAt }: Reservation, now: number): boolean {
  return status === "PENDING" && now > Date.parse(startsAt) && now > Date.parse(createdAt) + CANCEL_GRACE;
}
