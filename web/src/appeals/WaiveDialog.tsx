import { useState } from "react";
import { client } from "../api/client";
import { type Building, zoneOfRoom } from "../forms/places";
import { ReasonDialog } from "../forms/ReasonDialog";
import { RoomSelect } from "../forms/RoomSelect";
import { toInstant } from "../forms/wallClock";
import { PeriodFields } from "../records/PeriodFields";
import { Waive } from "./mutations";
import { appealsText } from "./text";

type Props = { buildings: Building[]; onWaived: (count: number) => void; onClose: () => void };

export function WaiveDialog({ buildings, onWaived, onClose }: Props) {
  const [roomId = "", setRoomId] = useState(buildings.flatMap(({ rooms }) => rooms)[0]?.id);
  const [period, setPeriod] = useState({ start: "", end: "" });
  const zone = zoneOfRoom(buildings, roomId);

  async function send(reason: string) {
    const input = {
      roomId,
      startsAt: toInstant(period.start, zone),
      endsAt: toInstant(period.end, zone),
      reason,
    };
    const answer = await client.mutation(Waive, { input });
    if (answer.data?.result.userErrors.length === 0) onWaived(answer.data.result.count);
    return answer;
  }

  return (
    <ReasonDialog
      title={appealsText.waive}
      intro={appealsText.waiveIntro}
      submit={appealsText.waive}
      send={send}
      onClose={onClose}
    >
      <RoomSelect buildings={buildings} value={roomId} onChange={setRoomId} />
      <PeriodFields zone={zone} value={period} onChange={setPeriod} />
    </ReasonDialog>
  );
}
