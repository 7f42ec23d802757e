import { NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { client } from "../api/client";
import { policyAddress } from "../desk/addresses";
import { FormDialog } from "../forms/FormDialog";
import { fieldText } from "../forms/fieldText";
import { PolicyCreate } from "./mutations";
import { type Policy, policyOptions, settingsOf } from "./policy";
import { policiesText } from "./text";

type Props = { policies: Policy[]; from: Policy; onClose: () => void };

/** Copies a preset or any other policy, and opens the copy. */
export function NewPolicyDialog({ policies, from, onClose }: Props) {
  const form = useForm({ initialValues: { name: "" } });
  const [source, setSource] = useState(from);
  const words = policiesText.create;

  async function send() {
    const answer = await client.mutation(PolicyCreate, { input: { ...settingsOf(source), ...form.values } });
    const policy = answer.data?.result.policy;
    if (policy) navigate(policyAddress(policy.id));
    return answer;
  }

  return (
    <FormDialog title={words.title} submit={words.submit} form={form} send={send} onClose={onClose}>
      <TextInput label={fieldText.name} required data-autofocus {...form.getInputProps("name")} />
      <NativeSelect
        label={words.from}
        description={policiesText.presets.get(source.name)}
        inputWrapperOrder={["label", "input", "description"]}
        data={policyOptions(policies)}
        value={source.id}
        onChange={({ target }) => setSource(policies[target.selectedIndex] ?? from)}
      />
    </FormDialog>
  );
}
