import type { UnreadNotice } from "../notices/UnreadProvider";

export type Ended = NonNullable<UnreadNotice["reservation"]>;

type Loss = {
  reservation: Ended;
  at: number;
  cause: "noShow" | "released" | "withdrawn";
  /** The unread notices that tell of it. */
  noticeIds: string[];
};

/** The seat that the reader lost most recently, other than by their own act, and has not been shown yet. */
export function latestLoss(unread: UnreadNotice[]): Loss | undefined {
  for (const notice of unread) {
    const { reservation } = notice;
    const cause = causeOf(notice);
    if (!cause || !reservation?.endedAt) continue;
    const noticeIds = unread.filter((other) => other.reservation?.id === reservation.id).map(({ id }) => id);
    return { reservation, at: Date.parse(reservation.endedAt), cause, noticeIds };
  }
}

function causeOf({ kind, createdAt, reservation }: UnreadNotice): Loss["cause"] | undefined {
  if (!reservation?.endedAt || Date.parse(createdAt) < Date.parse(reservation.endedAt)) return undefined;
  const { status } = reservation;
  if (kind === "RESERVATION_WITHDRAWN" || (kind === "STAFF_ACTED" && status === "CANCELLED"))
    return "withdrawn";
  if (kind !== "VIOLATION_RECORDED" && kind !== "WARNING_RECORDED") return undefined;
  if (status === "NO_SHOW") return "noShow";
  return status === "RELEASED" ? "released" : undefined;
}
