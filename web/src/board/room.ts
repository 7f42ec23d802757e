import { graphql, type ResultOf } from "../api/graphql";

export const BoardRoomQuery = graphql(`
  query BoardRoom($id: ID!) {
    room(id: $id) {
      id
      name
      building {
        timeZone
      }
      fixtures {
        kind
        x
        y
        width
        height
        text
      }
      closures {
        id
        startsAt
        endsAt
        reason
        building {
          id
        }
        room {
          id
        }
        seats {
          id
        }
      }
    }
  }
`);

export type BoardRoom = NonNullable<ResultOf<typeof BoardRoomQuery>["room"]>;

export const closuresOf = ({ closures }: BoardRoom, seatId: string) =>
  closures.filter(({ building, room, seats }) => building || room || seats?.some(({ id }) => id === seatId));
