import { Autocomplete, NativeSelect } from "@mantine/core";
import { EligibilityField } from "../../policies/EligibilityField";
import type { Bench } from "../bench";
import { MAX_TEXT, type Seat, type SeatKind } from "../model/plan";
import { editorText } from "../text";
import { Features } from "./Features";

const kinds = Object.entries(editorText.kinds).map(([value, label]) => ({ value, label }));

/** Sets a value for all the selected seats. Where theirs differ, each keeps its own until one is given. */
export function SeatFields({ bench, seats }: { bench: Bench; seats: Seat[] }) {
  const { draft, dispatch } = bench;
  const areas = [...new Set(draft.plan.seats.map(({ area }) => area).filter(Boolean))];

  function shared(field: "kind" | "area" | "eligibility") {
    const value = seats[0]?.[field];
    return seats.every((seat) => seat[field] === value) ? value : undefined;
  }
  const shown = (field: "area" | "eligibility", whenEmpty?: string) => ({
    value: shared(field) ?? "",
    placeholder: shared(field) === undefined ? editorText.mixed : whenEmpty,
  });

  return (
    <>
      <NativeSelect
        label={editorText.kind}
        data={shared("kind") ? kinds : [{ value: "", label: editorText.mixed, disabled: true }, ...kinds]}
        value={shared("kind") ?? ""}
        onChange={({ target }) =>
          dispatch({ type: "changeSeats", change: { kind: target.value as SeatKind } })
        }
      />
      <Autocomplete
        label={editorText.area}
        maxLength={MAX_TEXT}
        data={areas.filter((area) => area !== shared("area"))}
        limit={20}
        {...shown("area")}
        onChange={(area) => dispatch({ type: "changeSeats", change: { area }, run: "area" })}
      />
      <Features bench={bench} seats={seats} />
      <EligibilityField
        label={editorText.eligibility}
        {...shown("eligibility", editorText.byPolicy)}
        onChange={(rule) =>
          dispatch({ type: "changeSeats", change: { eligibility: rule ?? "" }, run: "eligibility" })
        }
      />
    </>
  );
}
