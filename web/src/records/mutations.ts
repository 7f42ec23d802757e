import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const CheckInFor = graphql(
  `
    mutation CheckInFor($input: PresenceInput!) {
      result: reservationCheckIn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const ReturnFor = graphql(
  `
    mutation ReturnFor($input: PresenceInput!) {
      result: reservationReturn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const AnswerReportFor = graphql(
  `
    mutation AnswerReportFor($input: PresenceInput!) {
      result: reservationAnswerReport(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const CheckOutFor = graphql(
  `
    mutation CheckOutFor($input: ReservationInput!) {
      result: reservationCheckOut(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const CancelFor = graphql(
  `
    mutation CancelFor($input: ReservationInput!) {
      result: reservationCancel(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Release = graphql(
  `
    mutation Release($input: ReservationReleaseInput!) {
      result: reservationRelease(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
