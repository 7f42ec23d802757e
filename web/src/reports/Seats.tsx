import { SimpleGrid } from "@mantine/core";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { Answered, ReportState } from "./Answered";
import { seatFields } from "./fields";
import { measureFields } from "./measures";
import { PlanHeat } from "./PlanHeat";
import { TableCard } from "./TableCard";
import { reportText } from "./text";
import type { Question } from "./useQuestion";

const SeatsQuery = graphql(
  `
    query ReportSeats($buildingId: ID, $roomId: ID, $area: String, $from: Date!, $to: Date!) {
      report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $from, to: $to) {
        ...ReportState
        rooms { room { id } }
        hottest: seats(orderBy: HOTTEST, limit: 10) { ...Ranked }
        coldest: seats(orderBy: COLDEST, limit: 10) { ...Ranked }
      }
    }

    fragment Ranked on SeatFigures {
      seat { label room { name } }
      figures { utilisation }
    }
  `,
  [ReportState],
);

type Row = NonNullable<ResultOf<typeof SeatsQuery>["report"]>["hottest"][number];

const fields = [...seatFields, ...measureFields((row: Row) => row.figures, ["utilisation"])];

const wasUsed = ({ figures }: Row) => Boolean(figures.utilisation);

export function Seats({ question }: { question: Question }) {
  const { scope } = question;
  const { cards } = reportText;
  return (
    <Answered question={question} load={useLoad(SeatsQuery, scope)}>
      {({ asOf, rooms: [first], hottest, coldest }) => (
        <>
          {first && <PlanHeat key={asOf} question={question} firstRoomId={first.room.id} />}
          <SimpleGrid cols={{ base: 1, lg: 2 }}>
            <TableCard words={cards.hottest} range={scope} fields={fields} rows={hottest.filter(wasUsed)} />
            <TableCard words={cards.coldest} range={scope} fields={fields} rows={coldest} />
          </SimpleGrid>
        </>
      )}
    </Answered>
  );
}
