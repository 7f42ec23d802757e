import { Checkbox, NativeSelect, Text, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import { usePlaces } from "../forms/places";
import { browserZone, zoneLabel, zonesWith } from "../places/zones";
import { ImportForm } from "./ImportForm";
import { transferText } from "./text";

function SeatsImport() {
  const { data, reload } = usePlaces();
  const [chosen, setChosen] = useState<string>();
  const timeZone = chosen ?? (data?.buildings.length === 0 ? browserZone() : "");
  const zones = zonesWith(browserZone()).map((value) => ({ value, label: zoneLabel(value) }));
  return (
    <ImportForm
      url="/files/seats"
      options={{ timeZone }}
      onImported={() => {
        setChosen(timeZone);
        reload();
      }}
    >
      <NativeSelect
        label={transferText.zone}
        data={[{ value: "", label: transferText.noNewBuilding }, ...zones]}
        value={timeZone}
        onChange={({ target }) => setChosen(target.value)}
      />
    </ImportForm>
  );
}

function UsersImport() {
  const [deactivateMissing, setDeactivateMissing] = useState(false);
  return (
    <ImportForm url="/files/users" options={{ deactivateMissing }}>
      <Text size="sm">{transferText.noPasswords}</Text>
      <Checkbox
        label={transferText.deactivateMissing}
        description={transferText.deactivateHint}
        checked={deactivateMissing}
        onChange={({ target }) => setDeactivateMissing(target.checked)}
      />
    </ImportForm>
  );
}

function ReservationsImport() {
  const [anonymiseUnknown, setAnonymiseUnknown] = useState(false);
  const [words, setWords] = useState("");
  const status = words.split("\n").map((line) => line.trim());
  return (
    <ImportForm url="/files/reservations" options={{ anonymiseUnknown, status }}>
      <Checkbox
        label={transferText.anonymise}
        checked={anonymiseUnknown}
        onChange={({ target }) => setAnonymiseUnknown(target.checked)}
      />
      <Textarea
        label={transferText.statuses}
        description={transferText.statusesHint}
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
    </ImportForm>
  );
}

function ClosuresImport() {
  const names = usePlaces().data?.buildings.map(({ name }) => name) ?? [];
  const [chosen, setChosen] = useState<string>();
  const [from, setFrom] = useState("");
  const [match, setMatch] = useState("");
  const building = chosen ?? names[0] ?? "";
  return (
    <ImportForm url="/files/closures" accept=".ics" options={{ building, from, match }}>
      <NativeSelect
        label={transferText.building}
        data={names}
        value={building}
        onChange={({ target }) => setChosen(target.value)}
      />
      <TextInput
        type="date"
        label={transferText.firstDay}
        description={transferText.firstDayHint}
        value={from}
        onChange={({ target }) => setFrom(target.value)}
      />
      <TextInput
        label={transferText.match}
        description={transferText.matchHint}
        value={match}
        onChange={({ target }) => setMatch(target.value)}
      />
    </ImportForm>
  );
}

/** The form for each list, with the options that it takes. */
export const imports = {
  seats: SeatsImport,
  users: UsersImport,
  closures: ClosuresImport,
  reservations: ReservationsImport,
};
