import { expect, test } from "vitest";
import { withSearch } from "./withSearch";

test("what is not set stays out of an address", () => {
  expect(withSearch("/rooms", { seat: undefined, day: "", dryRun: false, groups: [] })).toBe("/rooms");
});

test("values are escaped, and a list repeats its name", () => {
  expect(withSearch("/files", { seat: "A&1", dryRun: true, group: ["law", "art"] })).toBe(
    "/files?seat=A%261&dryRun=true&group=law&group=art",
  );
});
