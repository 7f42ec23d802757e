import { memo } from "react";
import type { Fixture } from "../room/room";
import classes from "./Fixtures.module.css";
import { toPixels } from "./geometry";

export const Fixtures = memo(function Fixtures({ fixtures }: { fixtures: Fixture[] }) {
  return fixtures.map((fixture) => (
    <div
      key={JSON.stringify(fixture)}
      className={classes.fixture}
      data-kind={fixture.kind}
      style={toPixels(fixture)}
    >
      {fixture.text}
    </div>
  ));
});
