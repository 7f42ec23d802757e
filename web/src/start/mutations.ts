import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const GridSave = graphql(
  `
    mutation GridSave($input: RoomPlanInput!) {
      result: roomPlanSave(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
