import { client } from "../api/client";
import type { ReservationStatus } from "../reservations/names";
import type { ReservationRecord } from "./fields";
import { AnswerReportFor, CancelFor, CheckInFor, CheckOutFor, Release, ReturnFor } from "./mutations";

type Input = { id: string; reason: string };

export const interventions = {
  checkIn: (input: Input) => client.mutation(CheckInFor, { input }),
  return: (input: Input) => client.mutation(ReturnFor, { input }),
  answer: (input: Input) => client.mutation(AnswerReportFor, { input }),
  checkOut: (input: Input) => client.mutation(CheckOutFor, { input }),
  cancel: (input: Input) => client.mutation(CancelFor, { input }),
  release: (input: Input) => client.mutation(Release, { input: { ...input, squatting: false } }),
  squatting: (input: Input) => client.mutation(Release, { input: { ...input, squatting: true } }),
};

type Intervention = keyof typeof interventions;

const forHolder: Partial<Record<ReservationStatus, Intervention[]>> = {
  OFFERED: ["cancel"],
  PENDING: ["checkIn", "cancel"],
  CHECKED_IN: ["checkOut"],
  AWAY: ["return", "checkOut"],
};

/** At their own reservation staff are readers, with a reader's pages and duties. */
export function possibleFor(reservation: ReservationRecord, viewerId: string): Intervention[] {
  const { status, deadline, endedAt, assigned, user } = reservation;
  if (endedAt || user?.id === viewerId) return [];
  if (assigned) return ["release"];
  const answer: Intervention[] = status === "CHECKED_IN" && deadline ? ["answer"] : [];
  return [...answer, ...(forHolder[status] ?? []), "release", "squatting"];
}
