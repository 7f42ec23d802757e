import { Button } from "@mantine/core";
import { useForm } from "@mantine/form";
import { navigate } from "wouter/use-browser-location";
import { useIdInAddress } from "../address/useIdInAddress";
import { client } from "../api/client";
import { useAction } from "../api/useAction";
import { useLoad } from "../api/useLoad";
import { deskText } from "../desk/text";
import { DeleteButton } from "../forms/DeleteButton";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { SaveForm } from "../forms/SaveForm";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { ProblemAlert } from "../ui/ProblemAlert";
import { Deliveries } from "./Deliveries";
import { type Webhook, WebhookDelete, WebhookRotate, WebhooksQuery, WebhookUpdate } from "./operations";
import { webhookText } from "./text";
import { useSecret } from "./useSecret";
import { type Values, WebhookFields } from "./WebhookFields";

const back = { href: "/staff/webhooks", name: deskText.sections.webhooks };

export function WebhookPage() {
  const id = useIdInAddress();
  const load = useLoad(WebhooksQuery, {});
  return (
    <Loaded load={load}>
      {({ webhooks }) => {
        const webhook = webhooks?.find((each) => each.id === id);
        return webhook ? (
          <Settings key={id} webhook={webhook} reload={load.reload} />
        ) : (
          <NotFound title={webhookText.missing} hint={webhookText.missingHint} />
        );
      }}
    </Loaded>
  );
}

function Settings({
  webhook: { id, url, events, active },
  reload,
}: {
  webhook: Webhook;
  reload: () => void;
}) {
  const form = useForm<Values>({ initialValues: { url, events } });
  const secret = useSecret();
  const { run, pending, problem } = useAction();
  const actions = (
    <>
      <Button
        variant={active ? "default" : "filled"}
        loading={pending}
        onClick={() => run(client.mutation(WebhookUpdate, { input: { id, active: !active } })).then(reload)}
      >
        {active ? webhookText.pause : webhookText.resume}
      </Button>
      <DialogButton
        name={webhookText.rotate}
        dialog={(close) => (
          <FormDialog
            title={webhookText.rotate}
            intro={webhookText.rotateHint}
            submit={webhookText.rotate}
            send={() => client.mutation(WebhookRotate, { id }).then(secret.keep)}
            onClose={close}
          />
        )}
      />
      <DeleteButton
        question={webhookText.deleteTitle}
        hint={webhookText.deleteHint}
        send={() => client.mutation(WebhookDelete, { id })}
        onDone={() => navigate(back.href, { replace: true })}
      />
    </>
  );
  return (
    <Page back={back} title={url} intro={!active && webhookText.pausedHint} actions={actions}>
      <ProblemAlert problem={problem} />
      <Card title={webhookText.settings}>
        <SaveForm
          form={form}
          send={(values) => client.mutation(WebhookUpdate, { input: { id, ...values } })}
          onSaved={reload}
        >
          <WebhookFields form={form} />
        </SaveForm>
      </Card>
      <Deliveries id={id} />
      {secret.dialog}
    </Page>
  );
}
