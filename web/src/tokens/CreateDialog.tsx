import { NativeSelect, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { useViewer } from "../account/viewer";
import { client } from "../api/client";
import { FormDialog } from "../forms/FormDialog";
import { type Person, PersonSelect } from "../forms/PersonSelect";
import type { Building } from "../forms/places";
import { RoomSelect } from "../forms/RoomSelect";
import { DAY } from "../time/duration";
import { CreateMutation, type NewToken, type Scope, scopes } from "./operations";
import { tokenText } from "./text";

type Props = {
  buildings: Building[];
  onCreated: (token: NewToken) => void;
  onDone: () => void;
  onClose: () => void;
};

const lifetimes = [
  { value: "", label: tokenText.never },
  ...[1, 7, 30, 90, 180, 365].map((days) => ({ value: String(days), label: tokenText.afterDays(days) })),
];

export function CreateDialog({ buildings, onCreated, ...dialog }: Props) {
  const [name, setName] = useState("");
  const [scope, setScope] = useState<Scope>("DOOR");
  const [roomId, setRoomId] = useState<string>();
  const [buildingId, setBuildingId] = useState("");
  const [owner, setOwner] = useState<Person | undefined>(useViewer());
  const [days, setDays] = useState("");
  const { place } = scopes[scope];

  async function send() {
    const answer = await client.mutation(CreateMutation, {
      input: {
        name,
        scope,
        userId: owner?.id,
        roomId: place === "room" ? roomId : undefined,
        buildingId: place === "building" ? buildingId : undefined,
        expiresAt: days ? new Date(Date.now() + Number(days) * DAY).toISOString() : undefined,
      },
    });
    const secret = answer.data?.result.secret;
    if (secret) onCreated({ scope, secret });
    return answer;
  }

  return (
    <FormDialog title={tokenText.create} submit={tokenText.createSubmit} send={send} {...dialog}>
      <TextInput
        label={tokenText.name}
        description={tokenText.nameHint}
        required
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Radio.Group label={tokenText.scope} value={scope} onChange={(value) => setScope(value as Scope)}>
        <Stack gap="xs" mt={6}>
          {Object.entries(tokenText.scopes).map(([value, { name, hint }]) => (
            <Radio key={value} value={value} label={name} description={hint} />
          ))}
        </Stack>
      </Radio.Group>
      {place === "room" && (
        <RoomSelect
          buildings={buildings}
          none={tokenText.choose}
          required
          value={roomId}
          onChange={setRoomId}
        />
      )}
      {place === "building" && (
        <NativeSelect
          label={tokenText.building}
          required
          data={[
            { value: "", label: tokenText.choose },
            ...buildings.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={buildingId}
          onChange={({ target }) => setBuildingId(target.value)}
        />
      )}
      <div>
        <PersonSelect label={tokenText.owner} required value={owner} onChange={setOwner} />
        {place && (
          <Text size="xs" c="dimmed" mt={4}>
            {tokenText.deviceOwnerHint}
          </Text>
        )}
      </div>
      <NativeSelect
        label={tokenText.expires}
        data={lifetimes}
        value={days}
        onChange={({ target }) => setDays(target.value)}
      />
    </FormDialog>
  );
}
