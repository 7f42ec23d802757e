import { graphql, type ResultOf } from "../api/graphql";
import { PlacedSeatFields, RoomFields } from "../records/fields";
import { isEndless } from "../time/interval";
import { periodName, timestamp } from "../time/zone";
import { closuresText } from "./text";

export const ListedClosureFields = graphql(
  `
    fragment ListedClosureFields on Closure {
      id
      startsAt
      endsAt
      reason
      building {
        id
        name
        timeZone
      }
      room {
        ...PlacedRoomFields
      }
      seats {
        ...PlacedSeatFields
      }
    }
  `,
  [RoomFields, PlacedSeatFields],
);

export type Closure = ResultOf<typeof ListedClosureFields>;

type Period = Pick<Closure, "startsAt" | "endsAt">;

/** The place, as the API's input names it. */
export type Target = { buildingId: string } | { roomId: string } | { seatIds: string[] };

export const isOpenEnded = ({ endsAt }: Period) => isEndless(Date.parse(endsAt));

export const closedFor = (closure: Period, zone: string) =>
  isOpenEnded(closure)
    ? closuresText.untilLifted(timestamp(closure.startsAt, zone))
    : periodName(closure, zone);

/** One that was lifted before it began ends at its start. */
export function stateOf({ startsAt, endsAt }: Period, now: number) {
  const [start, end] = [Date.parse(startsAt), Date.parse(endsAt)];
  if (end <= Math.max(start, now)) return "ended";
  return start <= now ? "current" : "planned";
}

export const closureZone = ({ building, room, seats }: Closure) =>
  (building ?? (room ?? seats?.[0]?.room)?.building)?.timeZone ?? "UTC";

export function targetOf({ building, room, seats }: Closure): Target {
  if (building) return { buildingId: building.id };
  return room ? { roomId: room.id } : { seatIds: seats?.map(({ id }) => id) ?? [] };
}

const NAMED_SEATS = 6;

export function placeName({ building, room, seats }: Closure): string {
  if (building) return closuresText.wholeBuilding(building.name);
  if (room) return room.name;
  if (!seats?.length) return closuresText.gone;
  const rooms = [...new Set(seats.map(({ room }) => room.name))].join(" / ");
  const labels = seats.slice(0, NAMED_SEATS).map(({ label }) => label);
  return closuresText.someSeats(rooms, labels, seats.length - labels.length);
}
