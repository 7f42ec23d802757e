import { Badge, Group, Paper, Spoiler, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useId, useMemo, useState } from "react";
import { graphql } from "../api/graphql";
import { useFeed } from "../live/useFeed";
import { Tag } from "../ui/Tag";
import type { Topic } from "./round";
import classes from "./Topics.module.css";
import { topicsText } from "./text";
import { useRound } from "./useRound";

const PlacesChanged = graphql(`
  subscription PlacesChanged($roundId: ID!, $topicIds: [ID!]!) {
    placesChanged(roundId: $roundId, topicIds: $topicIds) {
      id
      placesLeft
    }
  }
`);

/** How many topics one subscription follows. */
const MOST_FOLLOWED = 200;

type Props = {
  topics: Topic[];
  actions: (topic: Topic) => ReactNode;
  /** A line above a topic's title. */
  note?: (topic: Topic) => string | undefined;
};

/** Topics, whose places left stay current. */
export function TopicCards({ topics, ...rest }: Props) {
  const { round } = useRound();
  const [places, setPlaces] = useState<Record<string, number>>({});
  const followed = topics.slice(0, MOST_FOLLOWED);
  const ids = followed.map(({ id }) => id).join();
  useFeed({
    subscription: PlacesChanged,
    variables: useMemo(() => ({ roundId: round.id, topicIds: ids ? ids.split(",") : [] }), [round.id, ids]),
    onData: ({ placesChanged }) =>
      setPlaces((known) => ({
        ...known,
        ...Object.fromEntries(placesChanged.map(({ id, placesLeft }) => [id, placesLeft])),
      })),
  });

  return (
    <Stack gap="sm">
      {followed.map((topic) => (
        <TopicCard
          key={topic.id}
          topic={{ ...topic, placesLeft: places[topic.id] ?? topic.placesLeft }}
          {...rest}
        />
      ))}
      {topics.length > MOST_FOLLOWED && <TopicCards topics={topics.slice(MOST_FOLLOWED)} {...rest} />}
    </Stack>
  );
}

function TopicCard({ topic, actions, note }: Omit<Props, "topics"> & { topic: Topic }) {
  const { title, description, tags, supervisor, placesLeft } = topic;
  const heading = useId();
  const words = topicsText.topic;
  return (
    <Paper component="article" aria-labelledby={heading} p="md">
      <Stack gap="xs">
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <div className={classes.words}>
            {note && (
              <Text size="xs" c="var(--mine)" fw={550}>
                {note(topic)}
              </Text>
            )}
            <Title id={heading} order={3} size="h5">
              {title}
            </Title>
            <Text size="sm" c="dimmed">
              {supervisor.name ?? topicsText.erased}
            </Text>
          </div>
          <Tag tone={placesLeft > 0 ? "good" : "plain"}>
            {placesLeft > 0 ? words.left(placesLeft) : words.full}
          </Tag>
        </Group>
        {description && (
          <Spoiler maxHeight={84} showLabel={words.more} hideLabel={words.less} fz="sm">
            <Text size="sm" className={classes.words}>
              {description}
            </Text>
          </Spoiler>
        )}
        <Group gap="xs" justify="flex-end">
          <Group gap={6} flex="1 1 auto" maw="100%">
            {tags.map((tag) => (
              <Badge key={tag} variant="default" fw={500}>
                {tag}
              </Badge>
            ))}
          </Group>
          {actions(topic)}
        </Group>
      </Stack>
    </Paper>
  );
}
