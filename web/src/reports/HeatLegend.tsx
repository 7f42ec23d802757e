import type { HeatScale } from "./heat";
import classes from "./Reports.module.css";
import { reportText } from "./text";

export function HeatLegend({ scale }: { scale: HeatScale }) {
  return (
    <ul className={classes.legend} aria-label={reportText.scale}>
      {scale.steps.map(({ name, fill }) => (
        <li key={name} style={{ borderColor: fill }}>
          {name}
        </li>
      ))}
    </ul>
  );
}
