import { Anchor, NativeSelect } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Link } from "wouter";
import { client } from "../api/client";
import { policyAddress } from "../desk/addresses";
import { ListField } from "../forms/ListField";
import { SaveForm } from "../forms/SaveForm";
import { TimeField } from "../forms/TimeField";
import { policyOptions } from "../policies/policy";
import { Card } from "../ui/Card";
import { RoomUpdate } from "./mutations";
import type { RoomSettings } from "./roomSettings";
import { placesText } from "./text";

type Props = { room: RoomSettings; policies: { id: string; name: string }[] };

export function RoomPolicyCard({ room, policies }: Props) {
  const form = useForm({
    initialValues: {
      policyId: room.policy.id,
      datedPolicies: room.datedPolicies.map(({ from, to, policy }) => ({ from, to, policyId: policy.id })),
    },
  });
  const { policyId } = form.values;
  const options = policyOptions(policies);
  const words = placesText.rules;

  return (
    <Card title={words.title} hint={words.hint}>
      <SaveForm
        form={form}
        send={(values) => client.mutation(RoomUpdate, { input: { id: room.id, ...values } })}
      >
        <div>
          <NativeSelect label={words.usual} data={options} {...form.getInputProps("policyId")} />
          <Anchor component={Link} href={policyAddress(policyId)} size="sm">
            {words.open}
          </Anchor>
        </div>
        <ListField
          label={words.dated}
          description={words.datedHint}
          add={words.add}
          rowName={words.row}
          blank={{ from: "", to: "", policyId }}
          {...form.getInputProps("datedPolicies")}
        >
          {(dated, change) => (
            <>
              <TimeField
                type="date"
                label={words.from}
                flex="1 1 140px"
                value={dated.from}
                onChange={(from) => change({ from })}
              />
              <TimeField
                type="date"
                label={words.to}
                flex="1 1 140px"
                value={dated.to}
                onChange={(to) => change({ to })}
              />
              <NativeSelect
                label={placesText.room.policy}
                flex="1 1 140px"
                data={options}
                value={dated.policyId}
                onChange={({ target }) => change({ policyId: target.value })}
              />
            </>
          )}
        </ListField>
      </SaveForm>
    </Card>
  );
}
