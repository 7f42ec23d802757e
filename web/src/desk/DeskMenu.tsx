import { Link, useLocation } from "wouter";
import classes from "./Desk.module.css";
import type { Section } from "./section";
import { deskText } from "./text";

const bringIntoView = (link: HTMLElement | null) =>
  void link?.scrollIntoView({ block: "nearest", inline: "center" });

/** A column on a wide screen, and a strip that scrolls sideways on a phone. */
export function DeskMenu({ groups }: { groups: { name: string; sections: Section[] }[] }) {
  const [location] = useLocation();

  function entry({ name, icon: Picture, pages }: Section) {
    const [href = "/staff"] = Object.keys(pages);
    const current = `${location}/`.startsWith(`${href}/`);
    return (
      <li key={href} ref={current ? bringIntoView : undefined}>
        <Link href={href} aria-current={current ? "page" : undefined}>
          <Picture size={18} stroke={1.7} />
          {name}
        </Link>
      </li>
    );
  }

  return (
    <nav className={classes.menu} aria-label={deskText.menu}>
      {groups.map(({ name, sections }) => (
        <div key={name}>
          <p>{name}</p>
          <ul aria-label={name}>{sections.map(entry)}</ul>
        </div>
      ))}
    </nav>
  );
}
