import { Tag, type Tone } from "../ui/Tag";
import type { PickStatus } from "./round";
import { topicsText } from "./text";

const tones: Partial<Record<PickStatus, Tone>> = { PENDING: "waiting", CONFIRMED: "good", REJECTED: "bad" };

export function PickTag({ status }: { status: PickStatus }) {
  return <Tag tone={tones[status] ?? "plain"}>{topicsText.statuses[status]}</Tag>;
}
