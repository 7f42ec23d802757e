import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { Card } from "../ui/Card";
import { Answered, ReportState } from "./Answered";
import { Chart } from "./Chart";
import { CsvButton } from "./CsvButton";
import { periodFields, roomField } from "./fields";
import { shortDate } from "./format";
import { everyFigure, FigureFields, type Figures, measureFields } from "./measures";
import type { Range } from "./range";
import { TableCard } from "./TableCard";
import { Tiles } from "./Tiles";
import { reportText } from "./text";
import type { Question } from "./useQuestion";
import { isByDay, withPrevious } from "./variables";
import { WeekGrid } from "./WeekGrid";

const OverviewQuery = graphql(
  `
    query ReportOverview($buildingId: ID, $roomId: ID, $area: String, $from: Date!, $to: Date!, $previousFrom: Date!, $previousTo: Date!, $byDay: Boolean!) {
      report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $from, to: $to) {
        ...ReportState
        ...Trend
        hours { weekday hour figures { ...FigureFields } }
        rooms { room { name } figures { ...FigureFields } }
      }
      before: report(buildingId: $buildingId, roomId: $roomId, area: $area, from: $previousFrom, to: $previousTo) {
        ...Trend
      }
    }

    fragment Trend on Report {
      totals { ...FigureFields }
      medianStayMinutes
      days @include(if: $byDay) { from to figures { ...FigureFields } }
      weeks @skip(if: $byDay) { from to figures { ...FigureFields } }
    }
  `,
  [ReportState, FigureFields],
);

type Period = Range & { figures: Figures };

const headline = (report: { totals: Figures; medianStayMinutes: number | null }) => ({
  ...report.totals,
  medianStayMinutes: report.medianStayMinutes,
});

const periodsOf = (report: { days?: Period[]; weeks?: Period[] } | null) =>
  report?.days ?? report?.weeks ?? [];

const roomFields = [
  roomField,
  ...measureFields(
    (row: { room: { name: string }; figures: Figures }) => row.figures,
    ["utilisation", "reservations", "turnover", "meanStayMinutes", "usedShare", "noShowRate"],
  ),
];

export function Overview({ question }: { question: Question }) {
  const { scope } = question;
  const load = useLoad(OverviewQuery, { ...withPrevious(scope), byDay: isByDay(scope) });
  const { trend, rooms } = reportText.cards;

  return (
    <Answered question={question} load={load}>
      {(report, { before }) => {
        const periods = periodsOf(report);
        const utilisation = (of: Period[]) =>
          periods.map((_, place) => of[place]?.figures.utilisation ?? null);
        const fields = [...periodFields, ...everyFigure<Period>()];
        return (
          <>
            <Tiles
              isPartial={question.preset === "today"}
              names={[
                "utilisation",
                "reservations",
                "occupiedMinutes",
                "usedShare",
                "turnover",
                "meanStayMinutes",
                "medianStayMinutes",
                "noShowRate",
              ]}
              now={headline(report)}
              before={before?.totals.openMinutes ? headline(before) : null}
            />
            {periods.length > 1 && (
              <Card
                {...trend}
                actions={<CsvButton title={trend.title} range={scope} fields={fields} rows={periods} />}
              >
                <Chart
                  name={trend.title}
                  kind="line"
                  measure="utilisation"
                  labels={periods.map(({ from }) => shortDate(from))}
                  series={[
                    { name: reportText.thisPeriod, values: utilisation(periods) },
                    { name: reportText.previousPeriod, values: utilisation(periodsOf(before)) },
                  ]}
                />
              </Card>
            )}
            <WeekGrid hours={report.hours} range={scope} />
            <TableCard words={rooms} range={scope} fields={roomFields} rows={report.rooms} />
          </>
        );
      }}
    </Answered>
  );
}
