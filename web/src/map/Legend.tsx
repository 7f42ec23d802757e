import { text } from "../text";
import type { Look } from "./availability";
import classes from "./Legend.module.css";
import { LookName } from "./LookName";

const everyLook = Object.keys(text.map.looks) as Look[];

/** Names and counts the looks that are on the map. */
export function Legend({ looks }: { looks: Look[] }) {
  const counts = everyLook.map((look) => ({ look, count: looks.filter((other) => other === look).length }));
  return (
    <ul className={classes.legend} aria-label={text.map.legend}>
      {counts
        .filter(({ look, count }) => count > 0 || look === "free")
        .map(({ look, count }) => (
          <li key={look}>
            <LookName look={look} /> <b>{count}</b>
          </li>
        ))}
    </ul>
  );
}
