import { NativeSelect } from "@mantine/core";
import { useState } from "react";
import { useIdInAddress } from "../address/useIdInAddress";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { useLiveMap } from "../map/useLiveMap";
import { ScannedContext } from "../presence/scanned";
import { ReservationCard } from "../reservations/ReservationCard";
import { useReservations } from "../reservations/ReservationsProvider";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { SECOND } from "../time/duration";
import { useNow } from "../time/useNow";
import { dayOf } from "../time/zone";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { choiceAt, isDue } from "./choice";
import { PlaceFields, rulesAt, useCodeInAddress } from "./place";
import { ScanFrame } from "./ScanFrame";
import { TakeSeat } from "./TakeSeat";
import { scanText } from "./text";

const HereQuery = graphql(
  `
    query ScannedDoor($id: ID!) {
      room(id: $id) {
        ...PlaceFields
      }
    }
  `,
  [PlaceFields],
);

type Room = NonNullable<ResultOf<typeof HereQuery>["room"]>;

/** Where a door screen's code leads: /here/ID#DIGITS. Opening it does nothing by itself. */
export function HerePage() {
  const load = useLoad(HereQuery, { id: useIdInAddress() });
  const code = useCodeInAddress();

  return (
    <ScannedContext key={code} value={{ kind: "DOOR_CODE", code }}>
      <Loaded load={load}>
        {({ room }) =>
          room ? (
            <Here key={room.id} room={room} />
          ) : (
            <NotFound title={scanText.noRoom} hint={scanText.outOfDate} />
          )
        }
      </Loaded>
    </ScannedContext>
  );
}

function Here({ room }: { room: Room }) {
  const now = useNow(SECOND);
  const here = useReservations().reservations.filter(({ seat }) => seat.room.id === room.id);

  return (
    <ScanFrame title={room.name} intro={room.building.name} map={roomAddress(room.id)}>
      {!here.some((reservation) => isDue(reservation, now)) && <FreeSeats room={room} now={now} />}
      {here.map((reservation) => (
        <ReservationCard key={reservation.id} reservation={reservation} />
      ))}
    </ScanFrame>
  );
}

/** The door's code lasts under a minute, so a seat is picked right here and not on the map. */
function FreeSeats({ room, now }: { room: Room; now: number }) {
  const { reservations } = useReservations();
  const { map, problem, retry } = useLiveMap(room.id, dayOf(now, room.building.timeZone));
  const free = map?.seats.filter(({ status, kind }) => status === "FREE" && kind !== "ASSIGNED") ?? [];
  // The seat on offer never changes by itself: if someone takes it, the reader chooses again.
  const [chosen, choose] = useState<string>();
  if (chosen === undefined && free[0]) choose(free[0].id);
  const seat = free.find(({ id }) => id === chosen);
  const options = free.map(({ id, label }) => ({ value: id, label: seatText.name(label) }));
  if (!map) return <Loaded load={{ data: map, problem, reload: retry }}>{() => null}</Loaded>;

  return (
    <Card title={scanText.noneHere} hint={free.length > 0 ? undefined : scanText.full}>
      {free.length > 0 && (
        <NativeSelect
          label={scanText.freeSeats}
          size="md"
          data={seat ? options : ["", ...options]}
          value={seat?.id ?? ""}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      {seat && (
        <TakeSeat
          seatId={seat.id}
          choice={choiceAt(seat, reservations, now)}
          presence={rulesAt(room, now).presence}
        />
      )}
    </Card>
  );
}
