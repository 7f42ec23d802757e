import { client } from "../../api/client";
import { DeleteButton } from "../../forms/DeleteButton";
import { DialogButton } from "../../forms/DialogButton";
import { text } from "../../text";
import { lazy } from "../../ui/lazy";
import { TopicDelete } from "../mutations";
import type { Topic } from "../round";
import { useRound } from "../useRound";
import { offerText } from "./text";

const TopicDialog = lazy(async () => (await import("./TopicDialog")).TopicDialog);

const dialogFor = (topic?: Topic) => (close: () => void) => <TopicDialog topic={topic} onClose={close} />;

export function AddTopicButton() {
  return <DialogButton name={offerText.add} variant="filled" dialog={dialogFor()} />;
}

/** What a topic's supervisor, or an admin, can do with it now. */
export function TopicTools({ topic }: { topic: Topic }) {
  const { round, isAdmin, refresh } = useRound();
  const mayReword = isAdmin || round.phase === "PROPOSING";
  if (!mayReword && round.phase === "CLOSED") return null;
  return (
    <>
      <DialogButton
        name={mayReword ? text.edit : offerText.changeCapacity}
        size="xs"
        dialog={dialogFor(topic)}
      />
      {mayReword && (
        <DeleteButton
          size="xs"
          question={offerText.deleteQuestion(topic.title)}
          hint={offerText.deleteHint}
          send={() => client.mutation(TopicDelete, { input: { id: topic.id } })}
          onDone={refresh}
        />
      )}
    </>
  );
}
