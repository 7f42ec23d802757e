import { memo } from "react";
import type { Look } from "../../map/availability";
import { Fixtures } from "../../map/Fixtures";
import { SeatButton } from "../../map/SeatButton";
import type { Flaw } from "../model/flaws";
import type { Plan, Seat, SeatKind } from "../model/plan";
import { editorText } from "../text";

const looks: Record<SeatKind, Look> = { RESERVABLE: "free", WALK_IN: "walkIn", ASSIGNED: "unavailable" };

type SeatProps = Pick<Seat, "label" | "kind" | "x" | "y"> & { flag: string | undefined };

/** Takes only what shows, so that typing an area for thousands of seats draws none of them again. */
const DrawnSeat = memo(function DrawnSeat({ kind, flag, ...seat }: SeatProps) {
  return (
    <SeatButton
      seat={{ ...seat, id: seat.label }}
      name={editorText.kinds[kind]}
      look={looks[kind]}
      isFavourite={false}
      flag={flag}
      selected={false}
      tabStop={false}
      onSelect={undefined}
      onFocus={() => {}}
    />
  );
});

/** A plan as readers will see it while it is empty, with its flaws flagged. */
export const Drawing = memo(function Drawing({ plan, flaws = [] }: { plan: Plan; flaws?: Flaw[] }) {
  const flags = new Map(
    flaws.flatMap(({ kind, seats }) => seats.map(({ key }) => [key, editorText.flags[kind]])),
  );
  return (
    <>
      <Fixtures fixtures={plan.fixtures} />
      {plan.seats.map(({ key, label, kind, x, y }) => (
        <DrawnSeat key={key} label={label} kind={kind} x={x} y={y} flag={flags.get(key)} />
      ))}
    </>
  );
});
