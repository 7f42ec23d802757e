import { Anchor, Text } from "@mantine/core";
import { Link } from "wouter";
import { policyAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DialogButton } from "../forms/DialogButton";
import { describeLength } from "../forms/length";
import { useSite } from "../places/site";
import { type Column, DataTable } from "../ui/DataTable";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { ImportDialog } from "./ImportDialog";
import { NewPolicyDialog } from "./NewPolicyDialog";
import { type Policy, STANDARD, usePolicies } from "./policy";
import { policiesText } from "./text";
import { nameRoomsUsing } from "./usage";

export function PoliciesPage() {
  const load = usePolicies();
  const buildings = useSite().data?.buildings;
  const policies = load.data?.policies ?? [];
  const standard = policies.find(({ name }) => name === STANDARD);
  const words = policiesText.columns;

  const columns: Column<Policy>[] = [
    {
      name: words.name,
      cell: ({ id, name }) => (
        <>
          <Anchor component={Link} href={policyAddress(id)} size="sm" fw={600}>
            {name}
          </Anchor>
          <Text size="xs" c="dimmed">
            {policiesText.presets.get(name)}
          </Text>
        </>
      ),
    },
    { name: words.longest, cell: ({ maxLength }) => describeLength(maxLength) },
    {
      name: words.ahead,
      cell: ({ advanceDays, releaseTime }) => policiesText.ahead(advanceDays, releaseTime),
    },
    { name: words.presence, cell: ({ presence }) => policiesText.presence[presence].name },
    {
      name: words.rooms,
      cell: ({ id }) => (
        <Text size="sm" maw={240} lineClamp={2}>
          {buildings && (nameRoomsUsing(buildings, id) || policiesText.unused)}
        </Text>
      ),
    },
  ];

  const actions = standard && (
    <>
      <DialogButton name={policiesText.import.name} dialog={(close) => <ImportDialog onClose={close} />} />
      <DialogButton
        name={policiesText.create.title}
        variant="filled"
        dialog={(close) => <NewPolicyDialog policies={policies} from={standard} onClose={close} />}
      />
    </>
  );

  return (
    <Page title={deskText.sections.policies} intro={policiesText.intro} actions={actions}>
      <Loaded load={load}>
        {() => <DataTable name={deskText.sections.policies} columns={columns} rows={policies} />}
      </Loaded>
      <Text size="sm" c="dimmed">
        {policiesText.theses.hint}{" "}
        <Anchor component={Link} href="/topics" inherit underline="always">
          {policiesText.theses.link}
        </Anchor>
      </Text>
    </Page>
  );
}
