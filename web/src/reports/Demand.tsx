import { Text } from "@mantine/core";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { toWallClock } from "../forms/wallClock";
import { timestamp } from "../time/zone";
import { Answered, ReportState } from "./Answered";
import { periodFields, roomField } from "./fields";
import { measureFields } from "./measures";
import type { Field } from "./sheet";
import { TableCard } from "./TableCard";
import { Tiles } from "./Tiles";
import { reportText } from "./text";
import type { Question } from "./useQuestion";
import { withPrevious } from "./variables";

const DemandQuery = graphql(
  `
    query ReportDemand($buildingId: ID, $roomId: ID, $area: String, $from: Date!, $to: Date!, $previousFrom: Date!, $previousTo: Date!) {
      report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $from, to: $to) {
        ...ReportState
        demand { ...Unmet }
        rooms { room { name } demand { ...Unmet } }
        weeks { from to demand { ...Unmet } }
        areas {
          room { name building { timeZone } }
          area
          seatCount
          figures { utilisation }
          peakHeld { seats at }
          peakOccupied { seats at }
        }
      }
      before: report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $previousFrom, to: $previousTo) {
        demand { ...Unmet }
      }
    }

    fragment Unmet on Demand { waitlisted waitlistUnserved drawEntries drawsLost }
  `,
  [ReportState],
);

type Report = NonNullable<ResultOf<typeof DemandQuery>["report"]>;
type Area = Report["areas"][number];
type Wanted = Pick<Report, "demand">;

const wishes = ["waitlisted", "waitlistUnserved", "drawEntries", "drawsLost"] as const;
const wishFields = measureFields((row: Wanted) => row.demand, [...wishes]);
const wasWanted = ({ demand }: Wanted) => wishes.some((name) => demand?.[name]);

const { columns, cards } = reportText;

const areaFields: Field<Area>[] = [
  { name: reportText.area, value: ({ area }) => area ?? reportText.noArea },
  roomField,
  { name: columns.seats, value: ({ seatCount }) => seatCount, align: "end" },
  ...measureFields((row: Area) => row.figures, ["utilisation"]),
  { name: columns.peakHeld, value: ({ peakHeld }) => peakHeld?.seats ?? 0, align: "end" },
  { name: columns.peakOccupied, value: ({ peakOccupied }) => peakOccupied?.seats ?? 0, align: "end" },
  {
    name: columns.peakAt,
    value: ({ peakOccupied, room }) =>
      peakOccupied && toWallClock(Date.parse(peakOccupied.at), room.building.timeZone).replace("T", " "),
    shown: ({ peakOccupied, room }) => peakOccupied && timestamp(peakOccupied.at, room.building.timeZone),
  },
];

export function Demand({ question }: { question: Question }) {
  const { scope } = question;
  return (
    <Answered question={question} load={useLoad(DemandQuery, withPrevious(scope))}>
      {({ demand, rooms, weeks, areas }, { before }) => (
        <>
          {demand ? (
            <Tiles
              isPartial={question.preset === "today"}
              names={[...wishes]}
              now={demand}
              before={before?.demand}
            />
          ) : (
            <Text c="dimmed">{reportText.noDemandForArea}</Text>
          )}
          <TableCard words={cards.peaks} range={scope} fields={areaFields} rows={areas} />
          {wasWanted({ demand }) && (
            <>
              <TableCard<Report["rooms"][number]>
                words={cards.unmetByRoom}
                range={scope}
                fields={[roomField, ...wishFields]}
                rows={rooms.filter(wasWanted)}
              />
              <TableCard<Report["weeks"][number]>
                words={cards.unmetByWeek}
                range={scope}
                fields={[...periodFields, ...wishFields]}
                rows={weeks}
              />
            </>
          )}
        </>
      )}
    </Answered>
  );
}
