import { useDidUpdate } from "@mantine/hooks";
import { IconMapOff } from "@tabler/icons-react";
import { type ReactNode, useMemo, useState } from "react";
import { publicAddress } from "../api/publicAddress";
import { useLoad } from "../api/useLoad";
import { useFeed } from "../live/useFeed";
import { RoomChanges } from "../room/room";
import { addDays, dayOf } from "../time/zone";
import classes from "./Door.module.css";
import { Connecting, Message } from "./Message";
import { type Device, DoorRoomQuery } from "./operations";
import { RoomScreen } from "./RoomScreen";
import { doorText } from "./text";
import { useRetry, useServerNow } from "./unattended";

type Props = { device: Device; onStale: () => void };

const NoRoom = () => <Message icon={IconMapOff} {...doorText.noRoom} />;

/** Shows a door screen's own room, or whichever of its building's rooms is chosen at a kiosk. */
export function DeviceScreen({ device, onStale }: Props) {
  const [chosenId, choose] = useState<string>();
  const rooms = device.roomId ? [] : (device.building?.rooms ?? []);
  const id = device.roomId ?? (rooms.find((room) => room.id === chosenId) ?? rooms[0])?.id;
  if (!id) return <NoRoom />;

  return (
    <FollowedRoom id={id} device={device} onStale={onStale}>
      {rooms.map((room) => (
        <button
          key={room.id}
          type="button"
          className={classes.pill}
          aria-pressed={room.id === id}
          onClick={() => choose(room.id)}
        >
          {room.name}
        </button>
      ))}
    </FollowedRoom>
  );
}

function FollowedRoom({ id, device, onStale, children }: Props & { id: string; children: ReactNode }) {
  const now = useServerNow(device.now);
  const zone = device.building?.timeZone ?? "UTC";
  const day = dayOf(now, zone);
  const isDoor = device.roomId !== null;
  const days = { dayBefore: addDays(day, -1), day, nextDay: addDays(day, 1) };
  const { data, problem, reload } = useLoad(DoorRoomQuery, { id, isDoor, ...days });

  function refresh() {
    reload();
    onStale();
  }
  const variables = useMemo(() => ({ id }), [id]);
  useFeed({ subscription: RoomChanges, variables, onData: refresh, onGap: refresh });
  useRetry(problem, reload);
  // Sets the clock once a day.
  useDidUpdate(onStale, [day]);

  if (!data) return <Connecting />;
  if (!data.room) return <NoRoom />;
  const { room, publicUrl } = data;
  // A stay that began before midnight is still under yesterday's policy.
  const usesCode = [room.policyBefore, room.policyOn].some(({ presence }) => presence === "DOOR_CODE");
  return (
    <RoomScreen
      room={room}
      zone={zone}
      now={now}
      codeAddress={isDoor && usesCode ? publicAddress(publicUrl) : undefined}
      isKiosk={device.scope !== "DOOR"}
    >
      {children}
    </RoomScreen>
  );
}
