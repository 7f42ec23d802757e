import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import { text } from "../text";
import type { Building } from "./places";

type Props = Omit<NativeSelectProps, "value" | "onChange"> & {
  buildings: Building[];
  /** Words for choosing no room, where that is allowed. */
  none?: string;
  value: string | undefined;
  onChange: (roomId: string | undefined) => void;
};

export function RoomSelect({ buildings, none, value, onChange, ...select }: Props) {
  return (
    <NativeSelect
      label={text.room}
      {...select}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {buildings.map(({ id, name, rooms }) => (
        <optgroup key={id} label={name}>
          {rooms.map((room) => (
            <option key={room.id} value={room.id}>
              {room.name}
            </option>
          ))}
        </optgroup>
      ))}
    </NativeSelect>
  );
}
