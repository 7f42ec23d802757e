import { Button, Text } from "@mantine/core";
import { client } from "../../api/client";
import { Tag } from "../../ui/Tag";
import { ActionButton } from "../ActionButton";
import { PickCreate } from "../mutations";
import { PickTag } from "../PickTag";
import { isLive, isUnallocated, type Round, type Topic } from "../round";
import { useRound } from "../useRound";
import type { SavedOrder } from "../useSavedOrder";
import { studentText } from "./text";

type Props = { topic: Topic; choices: SavedOrder<Round["choices"][number]> };

/** What a student can do with a topic now, or how they stand with it. */
export function ChooseButton({ topic, choices }: Props) {
  const { round } = useRound();
  const { pick } = round;
  const place = choices.items.findIndex(({ id }) => id === topic.id);

  if (pick?.topic?.id === topic.id && (isLive(pick.status) || pick.status === "REJECTED")) {
    return <PickTag status={pick.status} />;
  }
  if (!topic.eligible) {
    return (
      <Text size="xs" c="dimmed">
        {studentText.keptForOthers}
      </Text>
    );
  }
  if (isLive(pick?.status)) return null;
  if (round.pickingOpen) {
    const send = () => client.mutation(PickCreate, { input: { topicId: topic.id } });
    return (
      <ActionButton disabled={topic.placesLeft === 0} send={send}>
        {studentText.pick}
      </ActionButton>
    );
  }
  if (!isUnallocated(round)) return null;
  if (place >= 0) return <Tag tone="held">{studentText.choice(place + 1)}</Tag>;
  const isFull = choices.items.length >= round.maxChoices;
  return (
    round.phase === "CHOOSING" && (
      <Button
        size="xs"
        variant="light"
        disabled={isFull || topic.placesLeft === 0}
        onClick={() => choices.change([...choices.items, topic])}
      >
        {isFull ? studentText.listFull : studentText.add}
      </Button>
    )
  );
}
