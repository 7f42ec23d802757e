import { Button, SimpleGrid, Text } from "@mantine/core";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { personName } from "../../forms/PersonSelect";
import { text } from "../../text";
import { timestamp } from "../../time/zone";
import { Card } from "../../ui/Card";
import { ProblemAlert } from "../../ui/ProblemAlert";
import { SupervisorRank } from "../mutations";
import { RankedList, RankedName } from "../RankedList";
import { StudentFields } from "../round";
import classes from "../Topics.module.css";
import { topicsText } from "../text";
import { useRound } from "../useRound";
import { useSavedOrder } from "../useSavedOrder";
import { superviseText } from "./text";

export const ApplicantFields = graphql(
  `
    fragment ApplicantFields on Applicant {
      rank
      student {
        ...StudentFields
      }
      topics {
        title
      }
    }
  `,
  [StudentFields],
);

type Props = { supervisorId: string; applicants: ResultOf<typeof ApplicantFields>[] };

/** The students who listed a supervisor's topics, and the supervisor's ranking of them. */
export function Applicants({ supervisorId, applicants }: Props) {
  const { round, refresh } = useRound();
  const all = applicants.map(({ student, topics, rank }) => ({
    id: student.id,
    name: personName(student),
    detail: topics.map(({ title }) => title).join(" · "),
    rank,
  }));
  const { items, change, problem, isSaving } = useSavedOrder(
    all.filter(({ rank }) => rank !== null),
    (studentIds) => client.mutation(SupervisorRank, { input: { id: supervisorId, studentIds } }),
    refresh,
  );
  const unranked = all.filter(({ id }) => !items.some((ranked) => ranked.id === id));
  const editable = round.phase === "CHOOSING" || round.phase === "REVIEWING";
  const words = superviseText.ranking;

  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: "start" }}>
      <Card
        title={words.title}
        hint={editable ? words.until(timestamp(round.publishAt, round.timeZone)) : words.closed}
      >
        {items.length === 0 ? (
          <Text size="sm">{words.empty}</Text>
        ) : (
          <>
            <RankedList
              name={words.title}
              items={items}
              describe={(item) => item}
              onChange={editable ? change : undefined}
            />
            <Text role="status" size="xs" c="dimmed">
              {isSaving ? topicsText.ranking.saving : text.saved}
            </Text>
          </>
        )}
        <ProblemAlert problem={problem} />
      </Card>
      <Card title={words.unranked} hint={words.unrankedHint}>
        {unranked.length === 0 ? (
          <Text size="sm">{all.length === 0 ? words.nobody : words.allRanked}</Text>
        ) : (
          <ul className={classes.ranked} aria-label={words.unranked}>
            {unranked.map((each) => (
              <li key={each.id}>
                <RankedName {...each} />
                {editable && (
                  <Button
                    size="xs"
                    variant="light"
                    aria-label={words.addNamed(each.name)}
                    onClick={() => change([...items, each])}
                  >
                    {words.add}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Card>
    </SimpleGrid>
  );
}
