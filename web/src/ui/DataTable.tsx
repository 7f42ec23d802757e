import { Paper } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./DataTable.module.css";

export type Column<Row> = { name: string; cell: (row: Row) => ReactNode; align?: "end" };

type Props<Row> = { name: string; columns: Column<Row>[]; rows: Row[] };

/** A table on a wide screen. On a phone each row becomes a card, headed by its first cell. */
export function DataTable<Row extends { id: string }>({ name, columns, rows }: Props<Row>) {
  return (
    <Paper className={classes.frame}>
      <table aria-label={name}>
        <thead>
          <tr>
            {columns.map(({ name, align }) => (
              <th key={name} scope="col" data-align={align}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ name, cell, align }) => (
                <td key={name} data-name={name} data-align={align}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
