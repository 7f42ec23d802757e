import { useForm } from "@mantine/form";
import { navigate } from "wouter/use-browser-location";
import { client } from "../api/client";
import { roomAddresses } from "../desk/addresses";
import { FormDialog } from "../forms/FormDialog";
import { text } from "../text";
import { RoomCreate } from "./mutations";
import { RoomFields, roomValues } from "./RoomFields";
import { placesText } from "./text";

export function NewRoomDialog({ buildingId, onClose }: { buildingId: string; onClose: () => void }) {
  const form = useForm({ initialValues: roomValues() });

  async function send() {
    const answer = await client.mutation(RoomCreate, { input: { buildingId, hidden: true, ...form.values } });
    const room = answer.data?.result.room;
    if (room) navigate(roomAddresses(room.id).settings);
    return answer;
  }

  return (
    <FormDialog
      title={placesText.room.add}
      intro={placesText.room.addHint}
      submit={text.save}
      form={form}
      send={send}
      onClose={onClose}
    >
      <RoomFields form={form} />
    </FormDialog>
  );
}
