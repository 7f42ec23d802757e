import { Button } from "@mantine/core";
import { navigate } from "wouter/use-browser-location";
import { useIdInAddress } from "../address/useIdInAddress";
import { client } from "../api/client";
import { deskText } from "../desk/text";
import { DeleteButton } from "../forms/DeleteButton";
import { DialogButton } from "../forms/DialogButton";
import { useSite } from "../places/site";
import { download } from "../ui/download";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { PolicyDelete } from "./mutations";
import { NewPolicyDialog } from "./NewPolicyDialog";
import { PolicyForm } from "./PolicyForm";
import { type Policy, STANDARD, usePolicies } from "./policy";
import { policiesText } from "./text";
import { nameRoomsUsing } from "./usage";

const back = { href: "/staff/policies", name: deskText.sections.policies };

export function PolicyPage() {
  const id = useIdInAddress();
  // A copy opens from its original's page, whose list does not have it yet.
  return <OnePolicy key={id} id={id} />;
}

function OnePolicy({ id }: { id: string }) {
  const load = usePolicies();
  const buildings = useSite().data?.buildings;
  const rooms = buildings && nameRoomsUsing(buildings, id);
  const intro = buildings && (rooms ? policiesText.usedBy(rooms) : policiesText.usedByNone);

  return (
    <Loaded load={load}>
      {({ policies }) => {
        const policy = policies.find((policy) => policy.id === id);
        if (!policy) return <NotFound title={policiesText.missing} hint={policiesText.missingHint} />;
        return (
          <Page
            narrow
            back={back}
            title={policy.name}
            intro={intro}
            actions={<Actions policy={policy} policies={policies} />}
          >
            <PolicyForm policy={policy} onSaved={load.reload} />
          </Page>
        );
      }}
    </Loaded>
  );
}

function Actions({ policy, policies }: { policy: Policy; policies: Policy[] }) {
  const { id, name, yaml } = policy;
  return (
    <>
      <Button
        variant="default"
        onClick={() => download(`${name}.yaml`, new Blob([yaml ?? ""], { type: "application/yaml" }))}
      >
        {policiesText.export}
      </Button>
      <DialogButton
        name={policiesText.create.copy}
        dialog={(close) => <NewPolicyDialog policies={policies} from={policy} onClose={close} />}
      />
      {name !== STANDARD && (
        <DeleteButton
          question={policiesText.delete(name)}
          hint={policiesText.deleteHint}
          send={() => client.mutation(PolicyDelete, { input: { id } })}
          onDone={() => navigate(back.href, { replace: true })}
        />
      )}
    </>
  );
}
