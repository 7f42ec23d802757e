import { Checkbox, Text } from "@mantine/core";
import { client } from "../api/client";
import type { Presence } from "../api/graphql";
import type { Answer } from "../api/useAction";
import { RoomUpdate } from "../places/mutations";
import { roomsUsing, type SiteBuilding, type SiteRoom } from "../places/site";
import { PolicyCreate, PolicyUpdate } from "../policies/mutations";
import { PresenceField } from "../policies/PresenceField";
import { type Policy, usePolicies } from "../policies/policy";
import { Loaded } from "../ui/Loaded";
import { useDraft } from "./draft";
import { type PresencePlan, planPresence } from "./presencePlan";
import { StepForm } from "./StepForm";
import { startText } from "./text";

type Props = { buildings: SiteBuilding[]; room: SiteRoom; reload: () => void };

export function PresenceStep({ reload, ...place }: Props) {
  const load = usePolicies();

  function reloadBoth() {
    reload();
    load.reload();
  }

  return (
    <Loaded load={load}>
      {({ policies }) => {
        const current = policies.find(({ id }) => id === place.room.policy.id);
        return (
          current && <PresenceForm {...place} policies={policies} current={current} reload={reloadBoth} />
        );
      }}
    </Loaded>
  );
}

function PresenceForm({
  buildings,
  room,
  policies,
  current,
  reload,
}: Props & { policies: Policy[]; current: Policy }) {
  const draft = useDraft(`presence ${room.id}`, { presence: current.presence, launch: true });
  const { presence, launch } = draft.form.values;
  const shared = (policy: Policy) => roomsUsing(buildings, policy.id).some(({ id }) => id !== room.id);
  const plan = planPresence(presence, { roomName: room.name, current, policies, shared });
  const words = startText.presence;

  return (
    <StepForm
      step="presence"
      draft={draft}
      send={() => finish(room.id, plan, presence, launch)}
      reload={reload}
    >
      <PresenceField label={words.label} {...draft.form.getInputProps("presence")} />
      <Text role="status" size="sm" c="dimmed">
        {words.plan[plan.action](plan.name)}
      </Text>
      <Checkbox
        label={words.launch}
        description={words.launchHint}
        {...draft.form.getInputProps("launch", { type: "checkbox" })}
      />
    </StepForm>
  );
}

async function finish(id: string, plan: PresencePlan, presence: Presence, launch: boolean): Promise<Answer> {
  const give = (policyId: string) =>
    client.mutation(RoomUpdate, { input: { id, policyId, hidden: !launch } });
  if (plan.action === "copy") {
    const answer = await client.mutation(PolicyCreate, { input: { name: plan.name, ...plan.settings } });
    const copy = answer.data?.result.policy;
    return copy ? give(copy.id) : answer;
  }
  if (plan.action === "edit") {
    const answer = await client.mutation(PolicyUpdate, { input: { id: plan.id, presence } });
    if (answer.data?.result.userErrors.length !== 0) return answer;
  }
  return give(plan.id);
}
