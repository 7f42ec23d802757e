import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { FormDialog } from "../forms/FormDialog";
import { WebhookCreate } from "./operations";
import { webhookText } from "./text";
import type { useSecret } from "./useSecret";
import { type Values, WebhookFields } from "./WebhookFields";

type Props = { keep: ReturnType<typeof useSecret>["keep"]; onDone: () => void; onClose: () => void };

export function NewWebhookDialog({ keep, ...dialog }: Props) {
  const form = useForm<Values>({ initialValues: { url: "", events: ["reservation.*"] } });
  return (
    <FormDialog
      {...dialog}
      title={webhookText.add}
      submit={webhookText.add}
      form={form}
      send={() => client.mutation(WebhookCreate, { input: form.values }).then(keep)}
    >
      <WebhookFields form={form} />
    </FormDialog>
  );
}
