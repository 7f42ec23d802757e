import { expect, test } from "vitest";
import { type Field, toCsv } from "./sheet";

test("text stays text in a spreadsheet, and numbers stay numbers", () => {
  type Row = [string, number | null];
  const fields: Field<Row>[] = [
    { name: "座位", value: ([label]) => label },
    { name: "Stay", unit: "min", value: ([, stay]) => stay },
  ];
  const rows: Row[] = [
    ["=1+1", 0.25],
    ["@SUM(A1)\nx", null],
    ['a "b", c', 0],
  ];
  expect(toCsv(fields, rows)).toBe(
    `\ufeff座位,Stay (min)\r\n"'=1+1",0.25\r\n"'@SUM(A1)\nx",\r\n"a ""b"", c",0`,
  );
});
