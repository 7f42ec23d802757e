import { MultiSelect, NativeSelect, SegmentedControl } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { client } from "../api/client";
import { type Building, buildingOf, homeZone } from "../forms/places";
import { RoomSelect } from "../forms/RoomSelect";
import { toWallClock } from "../forms/wallClock";
import { SEATS_OFFERED, useSeatOptions } from "../records/seatOptions";
import { ClosureForm } from "./ClosureForm";
import { CreateClosure } from "./mutations";
import { closuresText } from "./text";

const { scopes } = closuresText;

type Scope = keyof typeof scopes;

type Props = { buildings: Building[]; onDone: () => void; onClose: () => void };

export function NewClosureDialog({ buildings, ...dialog }: Props) {
  const [scope, setScope] = useState<Scope>("room");
  const [buildingId, setBuildingId] = useInputState(buildings[0]?.id ?? "");
  const [roomId, setRoomId] = useState(buildings.flatMap(({ rooms }) => rooms)[0]?.id);
  const [seatIds, setSeatIds] = useState<string[]>([]);
  const seats = useSeatOptions(scope === "seats" ? roomId : undefined);

  const building =
    scope === "building" ? buildings.find(({ id }) => id === buildingId) : buildingOf(buildings, roomId);
  const zone = building?.timeZone ?? homeZone(buildings);
  const target = {
    building: { buildingId },
    room: roomId ? { roomId } : undefined,
    seats: seatIds.length > 0 ? { seatIds } : undefined,
  }[scope];

  function chooseRoom(id: string | undefined) {
    setRoomId(id);
    setSeatIds([]);
  }

  return (
    <ClosureForm
      {...dialog}
      title={closuresText.add}
      submit={closuresText.create}
      danger
      target={target}
      zone={zone}
      initial={{ start: toWallClock(Date.now(), zone), end: "", reason: "" }}
      send={({ startsAt = "", endsAt = "", reason }) =>
        client.mutation(CreateClosure, { input: { ...target, startsAt, endsAt, reason } })
      }
    >
      <SegmentedControl
        aria-label={closuresText.scope}
        data={Object.entries(scopes).map(([value, label]) => ({ value, label }))}
        value={scope}
        onChange={(value) => setScope(value as Scope)}
      />
      {scope === "building" ? (
        <NativeSelect
          label={scopes.building}
          data={buildings.map(({ id, name }) => ({ value: id, label: name }))}
          value={buildingId}
          onChange={setBuildingId}
        />
      ) : (
        <RoomSelect buildings={buildings} value={roomId} onChange={chooseRoom} />
      )}
      {scope === "seats" && (
        <MultiSelect
          label={scopes.seats}
          withAsterisk
          searchable
          hidePickedOptions
          limit={SEATS_OFFERED}
          data={seats}
          value={seatIds}
          onChange={setSeatIds}
        />
      )}
    </ClosureForm>
  );
}
