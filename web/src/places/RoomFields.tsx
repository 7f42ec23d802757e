import { Group, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { placesText } from "./text";

type Values = { name: string; floor: string };

export const roomValues = (room?: { name: string; floor: string | null }): Values => ({
  name: room?.name ?? "",
  floor: room?.floor ?? "",
});

export function RoomFields<All extends Values>({ form }: { form: UseFormReturnType<All> }) {
  return (
    <Group align="flex-start" wrap="nowrap">
      <TextInput
        label={placesText.room.name}
        required
        data-autofocus
        flex={3}
        {...form.getInputProps("name")}
      />
      <TextInput label={placesText.room.floor} flex={1} {...form.getInputProps("floor")} />
    </Group>
  );
}
