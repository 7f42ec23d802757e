import { useEffect, useEffectEvent, useState } from "react";
import { graphql } from "../api/graphql";
import { useConnection } from "../live/SocketProvider";
import { watchSeats } from "../live/watchSeats";

const ChangedSeats = graphql(`
  subscription ChangedSeats($roomId: ID!, $after: Int!) {
    seatChanged(roomId: $roomId, after: $after) {
      version
      seat {
        id
      }
    }
  }
`);

type Props = { room: { id: string; version: number }; seatIds: string[]; onChange: () => void };

/** Reports when one of the seats may have changed in a room. */
export function RoomWatch({ room, seatIds, onChange }: Props) {
  const { socket } = useConnection();
  const [after] = useState(room.version);
  const seatChanged = useEffectEvent((id: string) => seatIds.includes(id) && onChange());

  useEffect(() => {
    if (!socket) return;
    // The room's version was read after the reservations, so a change may lie between the two.
    onChange();
    return watchSeats(socket, {
      subscription: ChangedSeats,
      variables: { roomId: room.id, after },
      onChange: ({ seat }) => seatChanged(seat.id),
      onStop: onChange,
    });
  }, [socket, room.id, after, onChange]);

  return null;
}
