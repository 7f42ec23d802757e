import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { SaveForm } from "../forms/SaveForm";
import { Card } from "../ui/Card";
import { RoomUpdate } from "./mutations";
import { RoomFields, roomValues } from "./RoomFields";
import type { RoomSettings } from "./roomSettings";
import { placesText } from "./text";

export function RoomDetailsCard({ room, onSaved }: { room: RoomSettings; onSaved: () => void }) {
  const form = useForm({ initialValues: roomValues(room) });
  return (
    <Card title={placesText.room.details}>
      <SaveForm
        form={form}
        send={(values) => client.mutation(RoomUpdate, { input: { id: room.id, ...values } })}
        onSaved={onSaved}
      >
        <RoomFields form={form} />
      </SaveForm>
    </Card>
  );
}
