import { expect, test } from "vitest";
import type { UnreadNotice } from "../notices/UnreadProvider";
import { type Ended, latestLoss } from "./lost";

const [before, end] = ["2027-01-08T14:00:00Z", "2027-01-08T14:30:00Z"];
const seat = { label: "1", room: { id: "r", name: "Hall", building: { timeZone: "UTC" } } };

function notice(kind: UnreadNotice["kind"], status: Ended["status"], createdAt = end): UnreadNotice {
  return { id: kind, kind, createdAt, reservation: { id: "1", status, endedAt: end, seat } };
}

test("a loss takes the reminders that led up to it along", () => {
  const unread = [notice("VIOLATION_RECORDED", "NO_SHOW"), notice("CHECK_IN_DUE", "NO_SHOW", before)];
  expect(latestLoss(unread)).toMatchObject({
    cause: "noShow",
    at: Date.parse(end),
    noticeIds: ["VIOLATION_RECORDED", "CHECK_IN_DUE"],
  });
});

test.each([
  [notice("WARNING_RECORDED", "RELEASED"), "released"],
  [notice("RESERVATION_WITHDRAWN", "RELEASED"), "withdrawn"],
  [notice("STAFF_ACTED", "CANCELLED"), "withdrawn"],
  // Staff reserved it, and the reader cancelled it.
  [notice("STAFF_ACTED", "CANCELLED", before), undefined],
  // The reader cancelled late.
  [notice("VIOLATION_RECORDED", "CANCELLED"), undefined],
  [notice("VIOLATION_REVOKED", "NO_SHOW"), undefined],
  // It tells staff of someone else's seat.
  [notice("COMPLAINT_FILED", "RELEASED"), undefined],
])("only what the reader did not choose is a loss: case %#", (unread, cause) => {
  expect(latestLoss([unread])?.cause).toBe(cause);
});
