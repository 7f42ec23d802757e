import { Paper } from "@mantine/core";
import { IconArrowDownRight, IconArrowUpRight, IconEqual } from "@tabler/icons-react";
import { type Measure, type Measured, show } from "./measures";
import classes from "./Reports.module.css";
import { reportText } from "./text";

type Props<Names extends Measure> = {
  names: Names[];
  now: Measured<NoInfer<Names>>;
  /** The day so far is not compared with the whole of yesterday. */
  isPartial: boolean;
  before: Measured<NoInfer<Names>> | null | undefined;
};

/** Headline figures, each beside what it was in the previous period. */
export function Tiles<Names extends Measure>({ names, now, before, isPartial }: Props<Names>) {
  function comparison(name: Names) {
    const [is, was] = [now[name], before?.[name] ?? null];
    if (isPartial || is === null || was === null) return reportText.noComparison;
    const direction = show(name, is) === show(name, was) ? "same" : is > was ? "up" : "down";
    const Arrow = { up: IconArrowUpRight, down: IconArrowDownRight, same: IconEqual }[direction];
    return (
      <>
        <Arrow size={15} />
        {reportText.compared[direction](show(name, was))}
      </>
    );
  }

  return (
    <dl className={classes.tiles}>
      {names.map((name) => (
        <Paper key={name} p="md">
          <dt>{reportText.measures[name]}</dt>
          <dd>
            <strong>{show(name, now[name])}</strong>
            <span>{comparison(name)}</span>
          </dd>
        </Paper>
      ))}
    </dl>
  );
}
