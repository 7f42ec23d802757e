import { ActionIcon, Alert, Group, Stack, Text } from "@mantine/core";
import { IconChartBarOff, IconHourglass, IconRefresh } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { graphql, type ResultOf } from "../api/graphql";
import type { Load } from "../api/useLoad";
import { timestamp } from "../time/zone";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { ProblemAlert } from "../ui/ProblemAlert";
import { dateRange } from "./format";
import { reportText } from "./text";
import type { Question } from "./useQuestion";

export const ReportState = graphql(`
  fragment ReportState on Report {
    asOf
    complete
    used: totals {
      openMinutes
      reservations
    }
  }
`);

type Data = { report: ResultOf<typeof ReportState> | null };

type Props<Answer extends Data> = {
  question: Question;
  load: Load<Answer>;
  children: (report: NonNullable<Answer["report"]>, answer: Answer) => ReactNode;
};

/** Shows a report under its dates and its age, or says that there is nothing in it. */
export function Answered<Answer extends Data>({ question, load, children }: Props<Answer>) {
  function content(answer: Answer) {
    const { report } = answer;
    const isEmpty = !report || report.used.openMinutes + report.used.reservations === 0;
    return (
      <Stack>
        <Group gap={6} wrap="nowrap">
          <Text size="sm" c="dimmed">
            {dateRange(question.scope)}
            {report?.asOf && ` · ${reportText.asOf(timestamp(report.asOf, question.zone))}`}
          </Text>
          <ActionIcon variant="subtle" color="gray" aria-label={reportText.refresh} onClick={load.reload}>
            <IconRefresh size={16} />
          </ActionIcon>
        </Group>
        <ProblemAlert problem={load.problem} />
        {report && !report.complete && <Alert icon={<IconHourglass />}>{reportText.incomplete}</Alert>}
        {isEmpty ? <Empty icon={IconChartBarOff} {...reportText.empty} /> : children(report, answer)}
      </Stack>
    );
  }
  return <Loaded load={load}>{content}</Loaded>;
}
