import { Tag } from "../ui/Tag";
import { accountsText } from "./text";

export function ActiveTag({ active }: { active: boolean }) {
  return <Tag tone={active ? "good" : "plain"}>{active ? accountsText.active : accountsText.inactive}</Tag>;
}
