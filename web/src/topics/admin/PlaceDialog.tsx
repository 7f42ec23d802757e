import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { client } from "../../api/client";
import { graphql } from "../../api/graphql";
import { useLoad } from "../../api/useLoad";
import { type Person, PersonSelect } from "../../forms/PersonSelect";
import { ReasonDialog } from "../../forms/ReasonDialog";
import { PickPlace } from "../mutations";
import { topicsText } from "../text";
import { useRound } from "../useRound";
import { adminText } from "./text";

const TopicsToChooseQuery = graphql(`
  query TopicsToChoose($id: ID!, $text: String!) {
    round(id: $id) {
      topics(filter: { text: $text }) {
        nodes {
          id
          title
          placesLeft
        }
      }
    }
  }
`);

export function PlaceDialog({ student, onClose }: { student: Person | undefined; onClose: () => void }) {
  const { round, refresh } = useRound();
  const [person, setPerson] = useState(student);
  const [topic, setTopic] = useState<{ value: string; label: string }>();
  const [typed, setTyped] = useState("");
  const [text] = useDebouncedValue(typed === topic?.label ? "" : typed, 200);
  const found = useLoad(TopicsToChooseQuery, { id: round.id, text }).data?.round?.topics.nodes ?? [];
  const others = found
    .filter(({ id }) => id !== topic?.value)
    .map(({ id, title, placesLeft }) => ({
      value: id,
      label: `${title} · ${placesLeft > 0 ? topicsText.topic.left(placesLeft) : topicsText.topic.full}`,
    }));
  const words = adminText.students;

  return (
    <ReasonDialog
      title={words.placeAnyone}
      intro={words.placeHint}
      submit={words.place}
      send={(reason) =>
        client.mutation(PickPlace, {
          input: { topicId: topic?.value ?? "", userId: person?.id ?? "", reason },
        })
      }
      onDone={refresh}
      onClose={onClose}
    >
      <PersonSelect label={words.student} required value={person} onChange={setPerson} />
      <Select
        label={words.topic}
        placeholder={topicsText.browse.searchHint}
        nothingFoundMessage={topicsText.browse.noMatch.title}
        required
        searchable
        allowDeselect={false}
        filter={({ options }) => options}
        data={topic ? [topic, ...others] : others}
        value={topic?.value ?? null}
        onSearchChange={setTyped}
        onChange={(_, option) => setTopic(option ?? undefined)}
      />
    </ReasonDialog>
  );
}
