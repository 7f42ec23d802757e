import type { ButtonProps } from "@mantine/core";
import { client } from "../api/client";
import { DialogButton } from "../forms/DialogButton";
import { FormDialog } from "../forms/FormDialog";
import { Tag } from "../ui/Tag";
import { RoomUpdate } from "./mutations";
import { placesText } from "./text";

type Room = { id: string; name: string; hidden: boolean; seatCount: number };

export function VisibilityTag({ hidden }: { hidden: boolean }) {
  return (
    <Tag tone={hidden ? "plain" : "good"}>{hidden ? placesText.room.hidden : placesText.room.launched}</Tag>
  );
}

/** Launches a hidden room, and hides any other. */
export function VisibilityButton({
  room,
  onDone,
  ...button
}: ButtonProps & { room: Room; onDone: () => void }) {
  const words = room.hidden ? placesText.launch : placesText.hide;
  return (
    <DialogButton
      {...button}
      name={words.name}
      variant={room.hidden ? "filled" : "default"}
      dialog={(close) => (
        <FormDialog
          title={words.title(room.name)}
          intro={room.hidden && room.seatCount === 0 ? placesText.launch.noSeats : words.hint}
          submit={words.name}
          send={() => client.mutation(RoomUpdate, { input: { id: room.id, hidden: !room.hidden } })}
          onDone={onDone}
          onClose={close}
        />
      )}
    />
  );
}
