import { Group } from "@mantine/core";
import type { Look } from "./availability";
import { Mark } from "./Mark";
import classes from "./Seat.module.css";
import { mapText } from "./text";

export function LookName({ look }: { look: Look }) {
  return (
    <Group component="span" gap={6} wrap="nowrap">
      <span className={classes.swatch} data-look={look}>
        <Mark look={look} />
      </span>
      {mapText.looks[look]}
    </Group>
  );
}
