import { Group, Stack, Text, Title } from "@mantine/core";
import { graphql } from "../../api/graphql";
import { Loaded } from "../../ui/Loaded";
import { AddTopicButton, TopicTools } from "../offer/TopicTools";
import { isUnallocated, TopicFields } from "../round";
import { TopicCards } from "../TopicCards";
import { useRound, useRoundQuery } from "../useRound";
import { ApplicantFields, Applicants } from "./Applicants";
import { Picks } from "./Picks";
import { superviseText } from "./text";

const SupervisionQuery = graphql(
  `
    query Supervision($id: ID!) {
      round(id: $id) {
        supervisor {
          id
          quota
          taken
          topics {
            ...TopicFields
          }
          applicants {
            ...ApplicantFields
          }
        }
      }
    }
  `,
  [TopicFields, ApplicantFields],
);

/** A supervisor's own topics and students. */
export function Supervise() {
  const { round } = useRound();
  const load = useRoundQuery(SupervisionQuery, round);
  const hasBegun = round.phase !== "UPCOMING" && round.phase !== "PROPOSING";

  return (
    <Loaded load={load}>
      {(data) => {
        const own = data.round?.supervisor;
        if (!own) return null;
        return (
          <Stack gap="xl">
            {hasBegun && isUnallocated(round) && (
              <Applicants supervisorId={own.id} applicants={own.applicants ?? []} />
            )}
            {(own.taken > 0 || (hasBegun && !isUnallocated(round))) && <Picks supervisorId={own.id} />}
            <Stack component="section" aria-label={superviseText.topics}>
              <Group justify="space-between">
                <div>
                  <Title order={2} size="h4">
                    {superviseText.topics}
                  </Title>
                  <Text size="sm" c="dimmed">
                    {superviseText.quota(own.taken, own.quota)}
                  </Text>
                </div>
                {round.phase === "PROPOSING" && <AddTopicButton />}
              </Group>
              {own.topics.length === 0 ? (
                <Text size="sm">
                  {round.phase === "PROPOSING" ? superviseText.offerOne : superviseText.noTopics}
                </Text>
              ) : (
                <TopicCards topics={own.topics} actions={(topic) => <TopicTools topic={topic} />} />
              )}
            </Stack>
          </Stack>
        );
      }}
    </Loaded>
  );
}
