import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

const Outcome = graphql(
  `
    fragment Outcome on ReservationPayload {
      userErrors {
        ...RefusalFields
      }
    }
  `,
  [RefusalFields],
);

const mutations = {
  checkIn: graphql(
    `mutation CheckIn($id: ID!) { result: reservationCheckIn(input: { id: $id }) { ...Outcome } }`,
    [Outcome],
  ),
  stepAway: graphql(
    `mutation StepAway($id: ID!) { result: reservationStepAway(input: { id: $id }) { ...Outcome } }`,
    [Outcome],
  ),
  return: graphql(
    `mutation Return($id: ID!) { result: reservationReturn(input: { id: $id }) { ...Outcome } }`,
    [Outcome],
  ),
  checkOut: graphql(
    `mutation CheckOut($id: ID!) { result: reservationCheckOut(input: { id: $id }) { ...Outcome } }`,
    [Outcome],
  ),
  cancel: graphql(
    `mutation Cancel($id: ID!) { result: reservationCancel(input: { id: $id }) { ...Outcome } }`,
    [Outcome],
  ),
};

export type Action = keyof typeof mutations;

export const send = (action: Action, id: string) => client.mutation(mutations[action], { id });
