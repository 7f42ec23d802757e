import { Button, FileButton, Group, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconUpload } from "@tabler/icons-react";
import { navigate } from "wouter/use-browser-location";
import { client } from "../api/client";
import { policyAddress } from "../desk/addresses";
import { FormDialog } from "../forms/FormDialog";
import { PolicyImport } from "./mutations";
import { policiesText } from "./text";

const MAX_BYTES = 20_000;

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const form = useForm({ initialValues: { yaml: "" } });
  const words = policiesText.import;

  async function read(file: File | null) {
    if (!file) return;
    if (file.size > MAX_BYTES) form.setFieldError("yaml", words.tooLarge);
    else form.setFieldValue("yaml", await file.text());
  }

  async function send() {
    const answer = await client.mutation(PolicyImport, { input: form.values });
    const policy = answer.data?.result.policy;
    if (policy) navigate(policyAddress(policy.id));
    return answer;
  }

  return (
    <FormDialog
      title={words.title}
      intro={words.hint}
      submit={words.name}
      form={form}
      send={send}
      onClose={onClose}
    >
      <Group>
        <FileButton accept=".yaml,.yml" onChange={read}>
          {(button) => (
            <Button {...button} variant="default" leftSection={<IconUpload size={16} />}>
              {words.choose}
            </Button>
          )}
        </FileButton>
      </Group>
      <Textarea
        label={words.yaml}
        required
        rows={9}
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        {...form.getInputProps("yaml")}
      />
    </FormDialog>
  );
}
