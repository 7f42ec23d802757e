import { expect, test } from "vitest";
import { MAX_SEATS, type Seat } from "../model/plan";
import { hall, seat } from "../model/sample";
import { prepareSave } from "./request";

const fresh = ({ id: _, ...rest }: Seat): Seat => ({ ...rest, key: `new-${rest.label}` });
const save = (was: Seat[], seats: Seat[]) =>
  prepareSave("room", { plan: { seats: was, fixtures: [] }, version: "7" }, { seats, fixtures: [] });

test("a known seat sends its id and what has changed, and a new one everything", () => {
  const { input, ...outcome } = save(hall.seats, [
    { ...seat("A1", 0, 4), label: " B1 " },
    seat("A2", 1),
    fresh(seat("N", 5)),
  ]);
  expect(input.planVersion).toBe("7");
  expect(input.seats).toEqual([
    { id: "id-A1", label: "B1", x: 0, y: 4 },
    { id: "id-A2", label: "A2" },
    { label: "N", kind: "RESERVABLE", x: 5, y: 0, area: "", features: [], eligibility: "" },
  ]);
  expect(outcome).toMatchObject({ added: 1, changed: 1, retired: [{ label: "A3" }] });
});

test("a seat that is drawn again is not retired, and one whose label another takes over is", () => {
  const outcome = save(hall.seats, [fresh(seat("A1", 7)), { ...seat("A2", 1), label: "A3" }]);
  expect(outcome).toMatchObject({ added: 0, changed: 2, retired: [{ id: "id-A3" }] });
});

test("the largest room fits in a request, unless all its seats get long texts at once", () => {
  const seats = Array.from({ length: MAX_SEATS }, (_, index) => ({
    ...seat(`East-${index}`, 100.25 + index, 100.25),
    area: "三楼东侧静音自习区",
    features: ["电源", "靠窗", "台灯"],
    eligibility: '"postgraduates" in groups',
  }));
  expect(save([], seats.map(fresh)).fits).toBe(true);
  const wordy = seats.map((each) => ({ ...each, area: "区".repeat(100) }));
  expect(save(seats, wordy).fits).toBe(false);
  expect(
    save(
      wordy,
      wordy.map((each) => ({ ...each, y: 1 })),
    ).fits,
  ).toBe(true);
});
