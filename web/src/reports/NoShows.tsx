import { SegmentedControl, SimpleGrid } from "@mantine/core";
import { useState } from "react";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { personName } from "../forms/PersonSelect";
import { PersonLink } from "../records/links";
import { text } from "../text";
import { Answered, ReportState } from "./Answered";
import { periodFields, seatFields } from "./fields";
import { hourName } from "./format";
import { FigureFields, measureFields } from "./measures";
import { RateCard } from "./RateCard";
import type { Field } from "./sheet";
import { TableCard } from "./TableCard";
import { Tiles } from "./Tiles";
import { reportText } from "./text";
import type { Question } from "./useQuestion";
import { withPrevious } from "./variables";

const NoShowsQuery = graphql(
  `
    query ReportNoShows($buildingId: ID, $roomId: ID, $area: String, $from: Date!, $to: Date!, $previousFrom: Date!, $previousTo: Date!, $seatOrder: SeatRanking!, $peopleOrder: PersonRanking!) {
      report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $from, to: $to) {
        ...ReportState
        totals { ...FigureFields }
        weeks { from to figures { ...FigureFields } }
        hoursOfDay { hour figures { ...FigureFields } }
        seats(orderBy: $seatOrder, limit: 10) {
          seat { label room { name } }
          figures { ...FigureFields }
        }
        people(orderBy: $peopleOrder, limit: 20) {
          user { id username name }
          reservations noShows noShowRate violations violationRate
        }
      }
      before: report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $previousFrom, to: $previousTo) {
        totals { ...FigureFields }
      }
    }
  `,
  [ReportState, FigureFields],
);

type Report = NonNullable<ResultOf<typeof NoShowsQuery>["report"]>;
type SeatRow = Report["seats"][number];
type PersonRow = Report["people"][number];

const counts = ["reservations", "noShows", "noShowRate", "violations", "violationRate"] as const;

const bySeat = [...seatFields, ...measureFields((row: SeatRow) => row.figures, [...counts])];

const byPerson: Field<PersonRow>[] = [
  {
    name: text.person,
    value: ({ user }) => personName(user),
    shown: ({ user }) => <PersonLink person={user} />,
  },
  ...measureFields((row: PersonRow) => row, [...counts]),
];

const hourFields: Field<{ hour: number }>[] = [
  { name: reportText.columns.hour, value: ({ hour }) => hourName(hour) },
];

export function NoShows({ question }: { question: Question }) {
  const { scope } = question;
  const [rankBy, setRankBy] = useState<"noShows" | "violations">("noShows");
  const order = rankBy === "noShows" ? "MOST_NO_SHOWS" : "MOST_VIOLATIONS";
  const load = useLoad(NoShowsQuery, { ...withPrevious(scope), seatOrder: order, peopleOrder: order });
  const { cards } = reportText;

  return (
    <Answered question={question} load={load}>
      {({ totals, weeks, hoursOfDay, seats, people }, { before }) => (
        <>
          <Tiles
            isPartial={question.preset === "today"}
            names={["noShows", "noShowRate", "violations", "violationRate"]}
            now={totals}
            before={before?.totals.openMinutes ? before.totals : null}
          />
          <SimpleGrid cols={{ base: 1, lg: 2 }}>
            <RateCard words={cards.ratesByWeek} range={scope} rows={weeks} keys={periodFields} />
            <RateCard
              words={cards.ratesByHour}
              range={scope}
              rows={hoursOfDay.filter(({ figures }) => figures.reservations > 0)}
              keys={hourFields}
            />
          </SimpleGrid>
          <SegmentedControl
            aria-label={reportText.rankBy}
            mr="auto"
            data={(["noShows", "violations"] as const).map((value) => ({
              value,
              label: reportText.most[value],
            }))}
            value={rankBy}
            onChange={setRankBy}
          />
          <TableCard words={cards.people} range={scope} fields={byPerson} rows={people} />
          <TableCard
            words={cards.troubledSeats}
            range={scope}
            fields={bySeat}
            rows={seats.filter(({ figures }) => figures[rankBy] > 0)}
          />
        </>
      )}
    </Answered>
  );
}
