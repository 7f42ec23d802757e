import { NativeSelect } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useParams } from "wouter";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { useFeed } from "../live/useFeed";
import { ScannedContext } from "../presence/scanned";
import { ReservationCard } from "../reservations/ReservationCard";
import { useReservations } from "../reservations/ReservationsProvider";
import { ReservationChanges } from "../reservations/reservation";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { SECOND } from "../time/duration";
import { useNow } from "../time/useNow";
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
        seats {
          id
          label
          kind
          status
        }
      }
    }
  `,
  [PlaceFields],
);

type Room = NonNullable<ResultOf<typeof HereQuery>["room"]>;

/** Where a door screen's code leads: /here/ID#DIGITS. Opening it does nothing by itself. */
export function HerePage() {
  const { id = "" } = useParams();
  const load = useLoad(HereQuery, { id: decodeURIComponent(id) });
  useFeed({ subscription: ReservationChanges, onData: load.reload });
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
  const [chosen, choose] = useInputState("");
  const free = room.seats?.filter(({ status, kind }) => status === "FREE" && kind !== "ASSIGNED") ?? [];
  const seat = free.find(({ id }) => id === chosen) ?? free[0];

  return (
    <Card title={scanText.noneHere} hint={seat ? undefined : scanText.full}>
      {seat && (
        <>
          <NativeSelect
            label={scanText.freeSeats}
            size="md"
            data={free.map(({ id, label }) => ({ value: id, label: seatText.name(label) }))}
            value={seat.id}
            onChange={choose}
          />
          <TakeSeat
            seatId={seat.id}
            choice={choiceAt(seat, reservations, now)}
            presence={rulesAt(room, now).presence}
          />
        </>
      )}
    </Card>
  );
}
