import { graphql, type ResultOf } from "../api/graphql";
import { count, hours, minutes, orDash, percent } from "./format";
import type { Field } from "./sheet";
import { reportText } from "./text";

export const FigureFields = graphql(`
  fragment FigureFields on Figures {
    utilisation
    openMinutes
    occupiedMinutes
    reservedMinutes
    usedShare
    reservations
    checkIns
    turnover
    meanStayMinutes
    noShows
    noShowRate
    violations
    violationRate
  }
`);

export type Figures = ResultOf<typeof FigureFields>;

const formats = {
  utilisation: percent,
  openMinutes: hours,
  occupiedMinutes: hours,
  reservedMinutes: hours,
  usedShare: percent,
  reservations: count,
  checkIns: count,
  turnover: count,
  meanStayMinutes: minutes,
  medianStayMinutes: minutes,
  noShows: count,
  noShowRate: percent,
  violations: count,
  violationRate: percent,
  waitlisted: count,
  waitlistUnserved: count,
  drawEntries: count,
  drawsLost: count,
};

/** A number that reports give, by its name in the API. */
export type Measure = keyof typeof formats;

export type Measured<Names extends Measure> = Record<Names, number | null>;

export const show = (measure: Measure, value: number | null | undefined) => orDash(formats[measure], value);

/** Columns for some measures. A file gets the API's own numbers, and says which are minutes. */
export function measureFields<Row, Names extends Measure>(
  of: (row: Row) => Measured<Names> | null,
  names: Names[],
): Field<Row>[] {
  return names.map((measure) => ({
    name: reportText.measures[measure],
    unit: measure.endsWith("Minutes") ? reportText.inMinutes : undefined,
    value: (row) => of(row)?.[measure],
    shown: (row) => show(measure, of(row)?.[measure]),
    align: "end",
  }));
}

export const everyFigure = <Row extends { figures: Figures }>() =>
  measureFields(
    (row: Row) => row.figures,
    [
      "utilisation",
      "openMinutes",
      "occupiedMinutes",
      "reservedMinutes",
      "usedShare",
      "reservations",
      "checkIns",
      "turnover",
      "meanStayMinutes",
      "noShows",
      "noShowRate",
      "violations",
      "violationRate",
    ],
  );
