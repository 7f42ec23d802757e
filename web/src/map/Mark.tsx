import {
  type Icon,
  IconBan,
  IconClock,
  IconCoffee,
  IconLock,
  IconMinus,
  IconStarFilled,
  IconUserFilled,
  IconWalk,
  IconX,
} from "@tabler/icons-react";
import type { Look } from "./availability";

const icons: Partial<Record<Look, Icon>> = {
  walkIn: IconWalk,
  reserved: IconClock,
  occupied: IconUserFilled,
  away: IconCoffee,
  unavailable: IconX,
  outOfService: IconBan,
  closed: IconLock,
  filteredOut: IconMinus,
  mine: IconStarFilled,
};

/** The shape that tells a look without its colour. A seat that can be reserved shows its label instead. */
export function Mark({ look, children }: { look: Look; children?: string }) {
  const Picture = icons[look];
  return Picture ? <Picture aria-hidden /> : children;
}
