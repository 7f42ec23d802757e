import { graphql, type ResultOf } from "../api/graphql";
import { SeatRefusalFields } from "../seat/useTaking";

export const DrawQuery = graphql(`
  query Draw($id: ID!, $day: Date!) {
    room(id: $id) {
      draw(date: $day) {
        closesAt
        seedHash
        seed
        entryCount
        entry {
          pseudonym
          startsAt
          endsAt
          anyRoom
          autoAccept
          room {
            id
          }
          seats {
            id
            label
            room {
              id
              name
            }
          }
        }
      }
    }
  }
`);

export type Draw = NonNullable<NonNullable<ResultOf<typeof DrawQuery>["room"]>["draw"]>;

export const DrawEnter = graphql(
  `
    mutation DrawEnter($input: DrawEnterInput!) {
      result: drawEnter(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,
  [SeatRefusalFields],
);
