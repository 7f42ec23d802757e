import { MINUTE, parseDuration } from "../time/duration";
import { clockTime, describeInstant } from "../time/zone";
import type { Tone } from "../ui/Tag";
import type { Action } from "./actions";
import { policyOf, type Reservation } from "./reservation";
import { reservationText } from "./text";

/** What a reservation asks of its holder just now. */
export type Stage = {
  name: string;
  tone: Tone;
  prompt: string;
  countdownTo?: number;
  /** Whether the seat is lost if the holder does nothing. */
  urgent?: boolean;
  next?: Action;
  giveUp?: Action;
};

const CANCEL_GRACE = 5 * MINUTE;

export function stageOf(reservation: Reservation, now: number): Stage {
  const { assigned, status, deadline, endsAt, seat } = reservation;
  if (!assigned) return ordinaryStage(reservation, now);
  // Only staff end an assigned seat, but its holder must still be able to meet a deadline.
  if (deadline && status !== "PENDING") return { ...ordinaryStage(reservation, now), giveUp: undefined };
  const end = describeInstant(Date.parse(endsAt), seat.room.building.timeZone, now);
  return { name: reservationText.stages.assigned, tone: "good", prompt: reservationText.assignedUntil(end) };
}

function ordinaryStage(reservation: Reservation, now: number): Stage {
  const { status, endsAt, deadline } = reservation;
  const { room } = reservation.seat;
  const { stages, ...words } = reservationText;
  const due = Date.parse(deadline ?? endsAt);
  const dueTime = clockTime(due, room.building.timeZone);
  const running = { countdownTo: due, urgent: deadline !== null };

  if (status === "OFFERED") {
    return {
      ...running,
      name: stages.offered,
      tone: "waiting",
      prompt: words.acceptBy(dueTime),
      next: "accept",
      giveUp: "decline",
    };
  }
  if (status === "CHECKED_IN" && deadline) {
    return {
      ...running,
      name: stages.reported,
      tone: "bad",
      prompt: words.answerBy(dueTime),
      next: "answerReport",
      giveUp: "checkOut",
    };
  }
  if (status === "CHECKED_IN") {
    return {
      ...running,
      name: stages.seated,
      tone: "good",
      prompt: words.yoursUntil(dueTime),
      next: "stepAway",
      giveUp: "checkOut",
    };
  }
  if (status === "AWAY") {
    return {
      ...running,
      name: stages.away,
      tone: "waiting",
      prompt: words.returnBy(dueTime),
      next: "return",
      giveUp: "checkOut",
    };
  }
  const opens = checkInOpens(reservation);
  if (now < opens) {
    return {
      name: stages.upcoming,
      tone: "held",
      prompt: words.checkInOpens(clockTime(opens, room.building.timeZone)),
      giveUp: "cancel",
    };
  }
  return {
    ...running,
    name: stages.due,
    tone: "held",
    prompt: words.checkInBy(dueTime),
    next: "checkIn",
    giveUp: "cancel",
  };
}

/** Whether cancelling now would go on the holder's record, so that they can be warned first. */
export function isLateToCancel(reservation: Reservation, now: number): boolean {
  const { status, startsAt, excused } = reservation;
  return status === "PENDING" && !excused && now > Date.parse(startsAt) && !isJustMade(reservation, now);
}

export function isJustMade({ createdAt }: Reservation, now: number): boolean {
  return now <= Date.parse(createdAt) + CANCEL_GRACE;
}

export function checkInOpens(reservation: Reservation): number {
  return Date.parse(reservation.startsAt) - parseDuration(policyOf(reservation).checkInEarly);
}
