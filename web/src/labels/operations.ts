import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const LabelsQuery = graphql(`
  query Labels($id: ID!) {
    publicUrl
    room(id: $id) {
      id
      name
      seats {
        id
        label
        code
      }
    }
  }
`);

export const ReissueMutation = graphql(
  `
    mutation ReissueLabel($id: ID!) {
      result: seatLabelReissue(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export type LabelledRoom = NonNullable<ResultOf<typeof LabelsQuery>["room"]>;

export type LabelledSeat = NonNullable<LabelledRoom["seats"]>[number];

export const seatOptions = (seats: LabelledSeat[]) => seats.map(({ id, label }) => ({ value: id, label }));
