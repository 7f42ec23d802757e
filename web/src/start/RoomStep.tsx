import type { ReactNode } from "react";
import { client } from "../api/client";
import { WeekField } from "../hours/WeekField";
import { usualDay, weekdays, withHours } from "../hours/week";
import { RoomCreate, RoomUpdate } from "../places/mutations";
import { RoomFields, roomValues } from "../places/RoomFields";
import { type RoomSettings, useRoomSettings } from "../places/roomSettings";
import { ShorterHoursWarning } from "../places/ShorterHoursWarning";
import type { SiteBuilding } from "../places/site";
import { placesText } from "../places/text";
import { Loaded } from "../ui/Loaded";
import { ChoiceSelect } from "./ChoiceSelect";
import { progress, remember, useChoice, useDraft } from "./draft";
import { StepForm } from "./StepForm";

type Props = { building: SiteBuilding; reload: () => void };

export function RoomStep({ building, reload }: Props) {
  const unfinished = building.rooms.filter(({ id, hidden }) => hidden || id === progress().roomId);
  const [room, choose] = useChoice(
    "roomId",
    unfinished,
    unfinished.find(({ seatCount }) => seatCount === 0),
  );
  const select = <ChoiceSelect step="room" items={unfinished} chosen={room} onChoose={choose} />;
  const form = { building, reload, select };
  return room ? (
    <SavedRoomForm key={room.id} id={room.id} {...form} />
  ) : (
    <RoomForm room={undefined} {...form} />
  );
}

type FormProps = Props & { select: ReactNode };

function SavedRoomForm({ id, ...form }: FormProps & { id: string }) {
  return (
    <Loaded load={useRoomSettings(id)}>
      {({ room }) => <RoomForm room={room ?? undefined} {...form} />}
    </Loaded>
  );
}

function RoomForm({ building, room, reload, select }: FormProps & { room: RoomSettings | undefined }) {
  const openingHours = room?.openingHours ?? withHours([], weekdays, usualDay);
  const draft = useDraft(`room ${room?.id}`, { ...roomValues(room), openingHours });
  const { form } = draft;

  async function send() {
    const answer = await (room
      ? client.mutation(RoomUpdate, { input: { id: room.id, ...form.values } })
      : client.mutation(RoomCreate, { input: { buildingId: building.id, hidden: true, ...form.values } }));
    const saved = answer.data?.result.room;
    if (saved) remember({ roomId: saved.id });
    return answer;
  }

  return (
    <StepForm step="room" draft={draft} send={send} reload={reload}>
      {select}
      <RoomFields form={form} />
      <WeekField
        label={placesText.hours.title}
        description={placesText.hours.hint(building.timeZone)}
        {...form.getInputProps("openingHours")}
      />
      {room && room.seatCount > 0 && <ShorterHoursWarning />}
    </StepForm>
  );
}
