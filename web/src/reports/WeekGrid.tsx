import { hoursText } from "../hours/text";
import { type Weekday, weekdays } from "../hours/week";
import { Card } from "../ui/Card";
import { CsvButton } from "./CsvButton";
import { hourName } from "./format";
import { HeatLegend } from "./HeatLegend";
import { heatScale } from "./heat";
import { everyFigure, type Figures, show } from "./measures";
import classes from "./Reports.module.css";
import type { Range } from "./range";
import type { Field } from "./sheet";
import { reportText } from "./text";

type Hour = { weekday: Weekday; hour: number; figures: Figures };

const fields: Field<Hour>[] = [
  { name: reportText.columns.weekday, value: ({ weekday }) => hoursText.weekdays[weekday] },
  { name: reportText.columns.hour, value: ({ hour }) => hourName(hour) },
  ...everyFigure<Hour>(),
];

/** Utilisation by weekday and hour, without the hours that were never open. */
export function WeekGrid({ hours, range }: { hours: Hour[]; range: Range }) {
  const words = reportText.cards.week;
  const open = new Set(hours.filter(({ figures }) => figures.openMinutes > 0).map(({ hour }) => hour));
  const shown = hours.filter(({ hour }) => open.has(hour));
  const scale = heatScale(shown.map(({ figures }) => figures.utilisation));
  const hoursOn = (day: Weekday) => shown.filter(({ weekday }) => weekday === day);

  function cell({ hour, figures: { utilisation } }: Hour) {
    const { fill, ink } = scale.coloursOf(utilisation);
    return (
      <td key={hour} style={{ background: fill, color: ink }} title={show("utilisation", utilisation)}>
        {utilisation === null ? "–" : Math.round(utilisation * 100)}
      </td>
    );
  }

  return (
    <Card {...words} actions={<CsvButton title={words.title} range={range} fields={fields} rows={hours} />}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which a keyboard must reach. */}
      <div className={classes.week} tabIndex={0}>
        <table aria-label={words.title}>
          <thead>
            <tr>
              <td />
              {hoursOn("MONDAY").map(({ hour }) => (
                <th key={hour} scope="col" aria-label={hourName(hour)}>
                  {hour}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weekdays.map((day) => (
              <tr key={day}>
                <th scope="row">{hoursText.weekdays[day]}</th>
                {hoursOn(day).map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <HeatLegend scale={scale} />
    </Card>
  );
}
