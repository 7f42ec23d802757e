import { Stack, TagsInput, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { ProblemAlert } from "../../ui/ProblemAlert";
import { InterestsSet } from "../mutations";
import { type Topic, TopicFields } from "../round";
import { TopicCards } from "../TopicCards";
import { keywordInput } from "../text";
import { useRound, useRoundQuery } from "../useRound";
import { useSavedOrder } from "../useSavedOrder";
import { studentText } from "./text";

const RecommendationsQuery = graphql(
  `
    query Recommendations($id: ID!) {
      round(id: $id) {
        recommendations(first: 3) {
          reason
          keyword
          like {
            title
          }
          topic {
            ...TopicFields
          }
        }
      }
    }
  `,
  [TopicFields],
);

type Recommendation = NonNullable<ResultOf<typeof RecommendationsQuery>["round"]>["recommendations"][number];

const words = studentText.recommended;

export function Recommendations({ actions }: { actions: (topic: Topic) => ReactNode }) {
  const { round, refresh } = useRound();
  const listed = round.choices.map(({ id }) => id).sort();
  const load = useRoundQuery(RecommendationsQuery, JSON.stringify([round.revision, round.interests, listed]));
  const interests = useSavedOrder(
    round.interests.map((id) => ({ id })),
    (keywords) => client.mutation(InterestsSet, { input: { roundId: round.id, keywords } }),
    refresh,
  );
  const found = load.data?.round?.recommendations ?? [];

  return (
    <Stack component="section" aria-label={words.title}>
      <Title order={2} size="h4">
        {words.title}
      </Title>
      <TagsInput
        {...keywordInput}
        label={words.interests}
        value={interests.items.map(({ id }) => id)}
        onChange={(keywords) => interests.change(keywords.map((id) => ({ id })))}
      />
      <ProblemAlert problem={interests.problem ?? load.problem} />
      {found.length > 0 && (
        <TopicCards
          topics={found.map(({ topic }) => topic)}
          note={({ id }) => found.filter(({ topic }) => topic.id === id).map(why)[0]}
          actions={actions}
        />
      )}
    </Stack>
  );
}

function why({ reason, like, keyword }: Recommendation): string {
  if (reason === "LIKE_CHOICE") return words.like(like?.title ?? "");
  return reason === "MATCHES_KEYWORD" ? words.keyword(keyword ?? "") : words.reasons[reason];
}
