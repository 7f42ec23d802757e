import { useState } from "react";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { RoomSelect } from "../forms/RoomSelect";
import { FloorMap } from "../map/FloorMap";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { CsvButton } from "./CsvButton";
import { HeatLegend } from "./HeatLegend";
import { heatScale } from "./heat";
import { everyFigure, FigureFields, show } from "./measures";
import classes from "./Reports.module.css";
import type { Field } from "./sheet";
import { reportText } from "./text";
import type { Question } from "./useQuestion";

const PlanHeatQuery = graphql(
  `
    query PlanHeat($roomId: ID!, $area: String, $from: Date!, $to: Date!) {
      room(id: $roomId) {
        fixtures { kind x y width height text }
      }
      report(roomId: $roomId, area: $area, from: $from, to: $to) {
        seats {
          seat { id label status x y }
          figures { ...FigureFields }
        }
      }
    }
  `,
  [FigureFields],
);

type Answer = ResultOf<typeof PlanHeatQuery>;
type Row = NonNullable<Answer["report"]>["seats"][number];

const fields: Field<Row>[] = [
  { name: reportText.columns.seat, value: ({ seat }) => seat.label },
  ...everyFigure<Row>(),
];

function Plan({ room, report }: Answer) {
  const [label, select] = useState<string>();
  const seats = (report?.seats ?? [])
    .filter(({ seat }) => seat.status !== "RETIRED")
    .map(({ seat, figures }) => ({ ...seat, figures }));
  const scale = heatScale(seats.map(({ figures }) => figures.utilisation));
  const selected = seats.find((seat) => seat.label === label);
  if (seats.length === 0) return reportText.nothing;

  return (
    <>
      <div className={classes.plan}>
        <FloorMap
          seats={seats}
          fixtures={room?.fixtures ?? []}
          lookOf={({ figures: { utilisation } }) => ({
            ...scale.coloursOf(utilisation),
            name: show("utilisation", utilisation),
          })}
          selected={selected}
          onSelect={select}
        />
      </div>
      <div className={classes.caption}>
        <HeatLegend scale={scale} />
        <p role="status">
          {selected
            ? reportText.seatSummary(
                selected.label,
                show("utilisation", selected.figures.utilisation),
                selected.figures.reservations,
              )
            : reportText.pickSeat}
        </p>
      </div>
    </>
  );
}

/** Utilisation, painted on a room's real plan. A report of several rooms shows one at a time. */
export function PlanHeat({ question, firstRoomId }: { question: Question; firstRoomId: string }) {
  const { scope, building, buildings } = question;
  const [roomId, setRoomId] = useState<string | undefined>(firstRoomId);
  const load = useLoad(PlanHeatQuery, {
    roomId: roomId ?? firstRoomId,
    area: scope.area,
    from: scope.from,
    to: scope.to,
  });
  const words = reportText.cards.plan;

  const actions = (
    <>
      {!scope.roomId && (
        <RoomSelect
          size="xs"
          label={undefined}
          aria-label={reportText.roomOnPlan}
          buildings={building ? [building] : buildings}
          value={roomId}
          onChange={setRoomId}
        />
      )}
      <CsvButton title={words.title} range={scope} fields={fields} rows={load.data?.report?.seats ?? []} />
    </>
  );
  return (
    <Card {...words} actions={actions}>
      <Loaded load={load}>{(answer) => <Plan key={answer.report?.seats[0]?.seat.id} {...answer} />}</Loaded>
    </Card>
  );
}
