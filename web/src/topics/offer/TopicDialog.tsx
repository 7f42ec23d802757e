import { Modal, NativeSelect, TagsInput, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { client } from "../../api/client";
import { graphql, type ResultOf } from "../../api/graphql";
import { useLoad } from "../../api/useLoad";
import { FormDialog } from "../../forms/FormDialog";
import { NumberField } from "../../forms/NumberField";
import { EligibilityField } from "../../policies/EligibilityField";
import { text } from "../../text";
import { LoadFailure } from "../../ui/LoadFailure";
import { TopicCreate, TopicUpdate } from "../mutations";
import type { Topic } from "../round";
import { keywordInput, topicsText } from "../text";
import { useRound } from "../useRound";
import { offerText } from "./text";

const TopicFormQuery = graphql(`
  query TopicForm($roundId: ID!, $id: ID!, $isAdmin: Boolean!) {
    round(id: $roundId) @include(if: $isAdmin) {
      supervisors {
        id
        name
      }
    }
    node(id: $id) {
      __typename
      ... on Topic {
        eligibility
      }
    }
  }
`);

type Props = { topic: Topic | undefined; onClose: () => void };

/** Adds or edits a topic, once what only its editors may see has been read. */
export function TopicDialog(props: Props) {
  const { round, isAdmin } = useRound();
  const load = useLoad(TopicFormQuery, { roundId: round.id, id: props.topic?.id ?? round.id, isAdmin });
  if (load.data) return <TopicForm {...props} loaded={load.data} />;
  return (
    load.problem && (
      <Modal opened title={offerText.edit} onClose={props.onClose}>
        <LoadFailure problem={load.problem} onRetry={load.reload} />
      </Modal>
    )
  );
}

function TopicForm({ topic, onClose, loaded }: Props & { loaded: ResultOf<typeof TopicFormQuery> }) {
  const { round, isAdmin, refresh } = useRound();
  const mayReword = isAdmin || round.phase === "PROPOSING";
  const form = useForm({
    initialValues: {
      title: topic?.title ?? "",
      supervisorId: topic?.supervisor.id ?? round.supervisor?.id ?? "",
      description: topic?.description ?? "",
      tags: topic?.tags ?? [],
      capacity: topic?.capacity ?? 1,
      eligibility: loaded.node?.__typename === "Topic" ? loaded.node.eligibility : null,
    },
  });
  const send = () =>
    topic
      ? client.mutation(TopicUpdate, { input: { id: topic.id, ...form.values } })
      : client.mutation(TopicCreate, { input: { roundId: round.id, ...form.values } });
  const supervisors = loaded.round?.supervisors.map(({ id, name }) => ({
    value: id,
    label: name ?? topicsText.erased,
  }));

  return (
    <FormDialog
      title={topic ? offerText.edit : offerText.add}
      intro={mayReword ? undefined : offerText.onlyCapacity}
      submit={text.save}
      form={form}
      send={send}
      onDone={refresh}
      onClose={onClose}
    >
      {mayReword && (
        <>
          <TextInput
            label={offerText.title}
            required
            maxLength={200}
            data-autofocus
            {...form.getInputProps("title")}
          />
          <Textarea label={offerText.description} rows={5} {...form.getInputProps("description")} />
          <TagsInput {...keywordInput} label={offerText.tags} {...form.getInputProps("tags")} />
        </>
      )}
      {supervisors && (
        <NativeSelect
          label={offerText.supervisor}
          description={supervisors.length === 0 && offerText.noSupervisors}
          required
          data={[{ value: "", label: "" }, ...supervisors]}
          {...form.getInputProps("supervisorId")}
        />
      )}
      <NumberField
        label={offerText.capacity}
        description={offerText.capacityHint}
        {...form.getInputProps("capacity")}
      />
      {mayReword && <EligibilityField label={offerText.eligibility} {...form.getInputProps("eligibility")} />}
    </FormDialog>
  );
}
