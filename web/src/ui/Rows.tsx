import { Paper } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./Rows.module.css";

/** A framed list, with a line between its `li` elements. */
export function Rows({ name, children }: { name: string; children: ReactNode }) {
  return (
    <Paper component="ul" aria-label={name} className={classes.rows}>
      {children}
    </Paper>
  );
}
