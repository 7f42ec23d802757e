import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const Outcome = graphql(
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
  accept: graphql(
    `mutation Accept($input: ReservationInput!) { result: reservationAccept(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  decline: graphql(
    `mutation Decline($input: ReservationInput!) { result: reservationCancel(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  checkIn: graphql(
    `mutation CheckIn($input: PresenceInput!) { result: reservationCheckIn(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  stepAway: graphql(
    `mutation StepAway($input: ReservationInput!) { result: reservationStepAway(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  return: graphql(
    `mutation Return($input: PresenceInput!) { result: reservationReturn(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  answerReport: graphql(
    `mutation AnswerReport($input: PresenceInput!) { result: reservationAnswerReport(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  checkOut: graphql(
    `mutation CheckOut($input: ReservationInput!) { result: reservationCheckOut(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
  cancel: graphql(
    `mutation Cancel($input: ReservationInput!) { result: reservationCancel(input: $input) { ...Outcome } }`,
    [Outcome],
  ),
};

export type Action = keyof typeof mutations;

export const needsPresence = (action: Action) => ["checkIn", "return", "answerReport"].includes(action);

/** Only an action that needs presence takes a code. */
export function send(action: Action, id: string, code?: string) {
  const input = { id, code };
  return client.mutation(mutations[action], { input });
}
