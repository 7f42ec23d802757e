import { Anchor } from "@mantine/core";
import { IconWebhook } from "@tabler/icons-react";
import { Link } from "wouter";
import { useLoad } from "../api/useLoad";
import { webhookAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { type Column, DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tag } from "../ui/Tag";
import { NewWebhookDialog } from "./NewWebhookDialog";
import { type Webhook, WebhooksQuery } from "./operations";
import { webhookText } from "./text";
import { useSecret } from "./useSecret";

const columns: Column<Webhook>[] = [
  {
    name: webhookText.url,
    cell: ({ id, url }) => (
      <Anchor
        component={Link}
        href={webhookAddress(id)}
        size="sm"
        fw={600}
        style={{ overflowWrap: "anywhere" }}
      >
        {url}
      </Anchor>
    ),
  },
  { name: webhookText.events, cell: ({ events }) => events.join(", ") },
  {
    name: webhookText.state,
    cell: ({ active }) => (
      <Tag tone={active ? "good" : "plain"}>{active ? webhookText.active : webhookText.paused}</Tag>
    ),
  },
];

export function WebhooksPage() {
  const load = useLoad(WebhooksQuery, {});
  const secret = useSecret();
  const add = (
    <DialogButton
      name={webhookText.add}
      variant="filled"
      dialog={(close) => <NewWebhookDialog keep={secret.keep} onDone={load.reload} onClose={close} />}
    />
  );
  return (
    <Page title={deskText.sections.webhooks} intro={webhookText.intro} actions={add}>
      <Loaded load={load}>
        {({ webhooks }) =>
          webhooks?.length ? (
            <DataTable name={deskText.sections.webhooks} columns={columns} rows={webhooks} />
          ) : (
            <Empty icon={IconWebhook} title={webhookText.none} hint={webhookText.noneHint} />
          )
        }
      </Loaded>
      {secret.dialog}
    </Page>
  );
}
