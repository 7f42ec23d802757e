import { Tag, type Tone } from "../ui/Tag";
import { type ReservationStatus, statusNames } from "./names";

const tones: Record<ReservationStatus, Tone> = {
  OFFERED: "waiting",
  PENDING: "held",
  CHECKED_IN: "good",
  AWAY: "waiting",
  COMPLETED: "good",
  CANCELLED: "plain",
  NO_SHOW: "bad",
  RELEASED: "bad",
};

export function StatusTag({ status }: { status: ReservationStatus }) {
  return <Tag tone={tones[status]}>{statusNames[status]}</Tag>;
}
