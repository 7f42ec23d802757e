import Papa from "papaparse";
import type { ReactNode } from "react";

/** A column, for a table on the page and for its file. */
export type Field<Row> = {
  name: string;
  unit?: string;
  value: (row: Row) => string | number | null | undefined;
  shown?: (row: Row) => ReactNode;
  align?: "end";
};

/** The byte order mark makes spreadsheets read it as Unicode, and no cell runs as a formula. */
export function toCsv<Row>(fields: Field<Row>[], rows: Row[]): string {
  const header = fields.map(({ name, unit }) => (unit ? `${name} (${unit})` : name));
  const data = rows.map((row) => fields.map(({ value }) => value(row)));
  // The library's own pattern misses a formula that has a second line.
  return Papa.BYTE_ORDER_MARK + Papa.unparse([header, ...data], { escapeFormulae: /^[-+=@\t\r]/ });
}
