import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import type { Day } from "../time/zone";

const DrawWithdraw = graphql(
  `
    mutation DrawWithdraw($input: DrawWithdrawInput!) {
      result: drawWithdraw(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const withdraw = (roomId: string, date: Day) =>
  client.mutation(DrawWithdraw, { input: { roomId, date } });
