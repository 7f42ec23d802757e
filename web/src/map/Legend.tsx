import type { Look } from "./availability";
import classes from "./Legend.module.css";
import { LookName } from "./LookName";
import { mapText } from "./text";

const everyLook = Object.keys(mapText.looks) as Look[];

/** Names and counts the looks that are on the map. */
export function Legend({ looks }: { looks: Look[] }) {
  const counts = everyLook.map((look) => ({ look, count: looks.filter((other) => other === look).length }));
  return (
    <ul className={classes.legend} aria-label={mapText.legend}>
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
