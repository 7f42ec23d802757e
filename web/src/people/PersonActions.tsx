import { Button, Group } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { PasswordLinkDialog } from "../accounts/PasswordLinkDialog";
import { client } from "../api/client";
import { accountAddress, recordsAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DateTimeInput } from "../forms/DateTimeInput";
import { DialogButton } from "../forms/DialogButton";
import { NumberField } from "../forms/NumberField";
import { personName } from "../forms/PersonSelect";
import { useHomeZone } from "../forms/places";
import { ReasonButton } from "../forms/ReasonButton";
import { ReasonDialog } from "../forms/ReasonDialog";
import { instantIn } from "../forms/wallClock";
import { recordsText } from "../records/text";
import { text } from "../text";
import { Accommodate, Ban, Unban } from "./mutations";
import { extraMinutes, type Profile } from "./person";
import { peopleText } from "./text";

export function PersonActions({ person, onChange }: { person: Profile; onChange: () => void }) {
  const viewer = useViewer();
  const zone = useHomeZone();
  const { id, role, active, standing } = person;
  const isOther = viewer.id !== id;
  const isAdmin = viewer.role === "ADMIN";
  return (
    <Group gap={6}>
      {isOther && standing.blocked && (
        <ReasonButton
          words={peopleText.unban}
          subject={personName(person)}
          send={(reason) => client.mutation(Unban, { input: { id, reason } })}
          onDone={onChange}
        />
      )}
      {isOther && (
        <>
          <DialogButton
            name={peopleText.ban.name}
            size="xs"
            c="var(--alarm)"
            dialog={(close) =>
              zone && <BanDialog person={person} zone={zone} onDone={onChange} onClose={close} />
            }
          />
          <DialogButton
            name={peopleText.allow.name}
            size="xs"
            dialog={(close) => <AllowDialog person={person} onDone={onChange} onClose={close} />}
          />
        </>
      )}
      {active && (isAdmin || role === "READER") && (
        <DialogButton
          name={peopleText.link}
          size="xs"
          dialog={(close) => <PasswordLinkDialog person={person} onClose={close} />}
        />
      )}
      <Button component={Link} href={recordsAddress("audit", { person: id })} variant="default" size="xs">
        {deskText.sections.audit}
      </Button>
      {isAdmin && (
        <Button component={Link} href={accountAddress(id)} variant="default" size="xs">
          {peopleText.account}
        </Button>
      )}
    </Group>
  );
}

type Props = { person: Profile; onDone: () => void; onClose: () => void };

function BanDialog({ person, zone, ...dialog }: Props & { zone: string }) {
  const [until, setUntil] = useInputState("");
  const { name, intro } = peopleText.ban;
  return (
    <ReasonDialog
      {...dialog}
      title={`${name} · ${personName(person)}`}
      intro={intro}
      submit={name}
      danger
      send={(reason) =>
        client.mutation(Ban, { input: { id: person.id, until: instantIn(until, zone), reason } })
      }
    >
      <DateTimeInput
        label={recordsText.until}
        description={`${peopleText.banEnd} ${recordsText.clock(zone)}`}
        value={until}
        onChange={setUntil}
      />
    </ReasonDialog>
  );
}

function AllowDialog({ person, ...dialog }: Props) {
  const [minutes, setMinutes] = useState(extraMinutes(person));
  const [breaks, setBreaks] = useState(person.extraBreaks);
  const granted = { id: person.id, extraTime: `PT${minutes}M`, extraBreaks: breaks };
  return (
    <ReasonDialog
      {...dialog}
      title={`${peopleText.allow.name} · ${personName(person)}`}
      intro={peopleText.allow.intro}
      submit={text.save}
      send={(reason) => client.mutation(Accommodate, { input: { ...granted, reason } })}
    >
      <NumberField label={peopleText.extraMinutes} value={minutes} onChange={setMinutes} />
      <NumberField label={peopleText.extraBreaks} value={breaks} onChange={setBreaks} />
    </ReasonDialog>
  );
}
