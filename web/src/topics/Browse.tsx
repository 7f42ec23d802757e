import { Checkbox, Group, Stack, TextInput, Title } from "@mantine/core";
import { useDebouncedValue, useInputState } from "@mantine/hooks";
import { IconListSearch, IconSearch } from "@tabler/icons-react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { Empty } from "../ui/Empty";
import { Paged } from "../ui/Paged";
import { ChoicesSet } from "./mutations";
import { AddTopicButton, TopicTools } from "./offer/TopicTools";
import { isLive, isUnallocated, type Topic, TopicFields } from "./round";
import { ChooseButton } from "./student/ChooseButton";
import { MyChoices } from "./student/MyChoices";
import { MyPick } from "./student/MyPick";
import { Recommendations } from "./student/Recommendations";
import { TopicCards } from "./TopicCards";
import classes from "./Topics.module.css";
import { topicsText } from "./text";
import { useReloadOn, useRound } from "./useRound";
import { useSavedOrder } from "./useSavedOrder";

const TopicsQuery = graphql(
  `
    query Topics($id: ID!, $filter: TopicFilter, $after: String) {
      round(id: $id) {
        topics(filter: $filter, after: $after) {
          nodes {
            ...TopicFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [TopicFields],
);

/** All of a round's topics: for students to choose from, and for admins to edit. */
export function Browse() {
  const { round, isAdmin, refresh } = useRound();
  const [typed, setTyped] = useInputState("");
  const [open, setOpen] = useInputState(false);
  const [text] = useDebouncedValue(typed.trim(), 200);
  const pages = usePages(TopicsQuery, { id: round.id, filter: { text, open } }, (data) => data.round?.topics);
  useReloadOn(round.revision, pages.reload);
  const choices = useSavedOrder(
    round.choices,
    (topicIds) => client.mutation(ChoicesSet, { input: { roundId: round.id, topicIds } }),
    refresh,
  );

  const words = topicsText.browse;
  const isStudent = !isAdmin && (round.isStudent || round.pick !== null);
  const canList = isUnallocated(round) && round.phase === "CHOOSING";
  const canChoose = isStudent && !isLive(round.pick?.status) && (canList || round.pickingOpen);
  const actions = (topic: Topic) =>
    isAdmin ? <TopicTools topic={topic} /> : isStudent && <ChooseButton topic={topic} choices={choices} />;

  return (
    <div className={classes.columns}>
      {isStudent && (
        <Stack component="aside">
          {(round.pick || !isUnallocated(round)) && <MyPick />}
          {round.kind === "RANKED" && <MyChoices choices={choices} editable={canList} />}
        </Stack>
      )}
      <Stack gap="xl">
        {canChoose && <Recommendations actions={actions} />}
        <Stack component="section" aria-label={words.all}>
          <Group justify="space-between">
            <Title order={2} size="h4">
              {words.all}
            </Title>
            {isAdmin && <AddTopicButton />}
          </Group>
          <Group>
            <TextInput
              type="search"
              aria-label={words.search}
              placeholder={words.searchHint}
              leftSection={<IconSearch size={16} />}
              maxLength={200}
              flex="1 1 260px"
              value={typed}
              onChange={setTyped}
            />
            <Checkbox label={words.open} checked={open} onChange={setOpen} />
          </Group>
          <Paged
            pages={pages}
            empty={<Empty icon={IconListSearch} {...(text || open ? words.noMatch : words.none)} />}
          >
            {(topics) => <TopicCards topics={topics} actions={actions} />}
          </Paged>
        </Stack>
      </Stack>
    </div>
  );
}
