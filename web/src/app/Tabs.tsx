import { VisuallyHidden } from "@mantine/core";
import {
  IconArmchair,
  IconBell,
  IconIdBadge2,
  IconMapSearch,
  IconSchool,
  IconUserCircle,
} from "@tabler/icons-react";
import { Link, useLocation } from "wouter";
import { useViewer } from "../account/viewer";
import { useUnread } from "../notices/UnreadProvider";
import { useHasRounds } from "../topics/useHasRounds";
import classes from "./Tabs.module.css";
import { shellText } from "./text";

const MOST_COUNTED = 99;

const tabs = [
  { name: "find", href: "/", icon: IconMapSearch, pages: /^\/(rooms\/|$)/ },
  { name: "mine", href: "/my", icon: IconArmchair, pages: /^\/my\b/ },
  { name: "topics", href: "/topics", icon: IconSchool, pages: /^\/topics\b/ },
  { name: "notices", href: "/notices", icon: IconBell, pages: /^\/notices\b/ },
  { name: "account", href: "/account", icon: IconUserCircle, pages: /^\/account\b/ },
  { name: "staff", href: "/staff", icon: IconIdBadge2, pages: /^\/staff\b/ },
] as const;

/** In the header on a wide screen, and along the bottom edge on a phone. */
export function Tabs() {
  const [location] = useLocation();
  const { count } = useUnread();
  const { role } = useViewer();
  const hidden: Record<string, boolean> = { staff: role === "READER", topics: !useHasRounds(location) };
  const shown = tabs.filter(({ name }) => !hidden[name]);

  return (
    <nav className={classes.tabs} aria-label={shellText.navigation}>
      {shown.map(({ name, href, icon: Picture, pages }) => (
        <Link key={name} href={href} aria-current={pages.test(location) ? "page" : undefined}>
          <Picture stroke={1.7} />
          {shellText.tabs[name]}
          {name === "notices" && count > 0 && (
            <>
              <b aria-hidden>{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</b>
              <VisuallyHidden>{shellText.unread(count)}</VisuallyHidden>
            </>
          )}
        </Link>
      ))}
    </nav>
  );
}
