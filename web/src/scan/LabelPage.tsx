import { useMemo } from "react";
import { useIdInAddress } from "../address/useIdInAddress";
import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { ClosureLine } from "../closure/ClosureLine";
import { ClosureFields, parseClosures, takesRoom } from "../closure/closure";
import { useFeed } from "../live/useFeed";
import { ScannedContext } from "../presence/scanned";
import { ReservationCard } from "../reservations/ReservationCard";
import { useReservations } from "../reservations/ReservationsProvider";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { SECOND } from "../time/duration";
import { useNow } from "../time/useNow";
import { Card } from "../ui/Card";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { choiceAt, type ScannedSeat } from "./choice";
import { type Place, PlaceFields, rulesAt, useCodeInAddress } from "./place";
import { ReportSeat } from "./ReportSeat";
import { ScanFrame } from "./ScanFrame";
import { TakeSeat } from "./TakeSeat";
import { scanText } from "./text";

const SeatQuery = graphql(
  `
    query ScannedSeat($id: ID!) {
      node(id: $id) {
        __typename
        ... on Seat {
          id
          label
          kind
          status
          room {
            ...PlaceFields
            closures {
              ...ClosureFields
            }
          }
        }
      }
    }
  `,
  [PlaceFields, ClosureFields],
);

const SeatsChanging = graphql(`
  subscription SeatsChanging($roomId: ID!) {
    seatChanged(roomId: $roomId) {
      seat {
        id
      }
    }
  }
`);

/** Where a desk's label leads: /seats/ID#CODE. Opening it does nothing by itself. */
export function LabelPage() {
  const load = useLoad(SeatQuery, { id: useIdInAddress() });
  const code = useCodeInAddress();

  return (
    <ScannedContext key={code} value={{ kind: "SEAT_CODE", code }}>
      <Loaded load={load}>
        {({ node }) =>
          node?.__typename === "Seat" ? (
            <AtSeat key={node.id} seat={node} onStale={load.reload} />
          ) : (
            <NotFound title={scanText.noSeat} hint={scanText.outOfDate} />
          )
        }
      </Loaded>
    </ScannedContext>
  );
}

type Room = Place & { closures: ResultOf<typeof ClosureFields>[] };

type Props = { seat: ScannedSeat & { label: string; room: Room }; onStale: () => void };

function AtSeat({ seat, onStale }: Props) {
  const { id, label, kind, status, room } = seat;
  useFeed({
    subscription: SeatsChanging,
    variables: useMemo(() => ({ roomId: room.id }), [room.id]),
    onData: ({ seatChanged }) => seatChanged.seat.id === id && onStale(),
    onGap: onStale,
  });

  const { reservations } = useReservations();
  const now = useNow(SECOND);
  const choice = choiceAt(seat, reservations, now);
  const { presence, reportAnswer } = rulesAt(room, now);
  const closure = parseClosures(room.closures).find(
    (each) => takesRoom(each) && each.start <= now && now < each.end,
  );
  const ofSeat = kind === "ASSIGNED" && status === "FREE" ? scanText.assigned : scanText.states[status];
  const state = closure ? scanText.roomClosed : ofSeat;
  const here = reservations.filter((reservation) => reservation.seat.id === id);

  return (
    <ScanFrame
      title={seatText.name(label)}
      intro={`${room.name} · ${room.building.name}`}
      map={roomAddress(room.id, label)}
    >
      {choice.to !== "useOwn" && (
        <Card title={state.title} hint={state.hint}>
          {closure && <ClosureLine closure={closure} zone={room.building.timeZone} />}
          <TakeSeat seatId={id} choice={choice} presence={presence} />
          {choice.to === "report" && reportAnswer && <ReportSeat seatId={id} timeToAnswer={reportAnswer} />}
        </Card>
      )}
      {here.map((reservation) => (
        <ReservationCard key={reservation.id} reservation={reservation} />
      ))}
    </ScanFrame>
  );
}
