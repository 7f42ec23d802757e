import { Card } from "../ui/Card";
import { Chart } from "./Chart";
import { CsvButton } from "./CsvButton";
import { everyFigure, type Figures } from "./measures";
import type { Range } from "./range";
import type { Field } from "./sheet";
import { reportText } from "./text";

type Props<Row> = {
  words: { title: string; hint: string };
  range: Range;
  rows: Row[];
  /** The columns that say what a row is. The first labels its bar. */
  keys: Field<Row>[];
};

/** The rates of no-shows and of violations, over weeks or hours. */
export function RateCard<Row extends { figures: Figures }>({ words, range, rows, keys }: Props<Row>) {
  const [key] = keys;
  const fields = [...keys, ...everyFigure<Row>()];
  return (
    <Card {...words} actions={<CsvButton title={words.title} range={range} fields={fields} rows={rows} />}>
      <Chart
        name={words.title}
        kind="bar"
        measure="noShowRate"
        labels={rows.map((row) => String((key?.shown ?? key?.value)?.(row)))}
        series={(["noShowRate", "violationRate"] as const).map((rate) => ({
          name: reportText.measures[rate],
          values: rows.map(({ figures }) => figures[rate]),
        }))}
      />
    </Card>
  );
}
