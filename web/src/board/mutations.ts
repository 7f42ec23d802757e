import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const SeatSomeone = graphql(
  `
    mutation SeatSomeone($input: SeatOccupyInput!) {
      result: seatOccupy(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const ReserveFor = graphql(
  `
    mutation ReserveFor($input: ReservationCreateInput!) {
      result: reservationCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const Assign = graphql(
  `
    mutation Assign($input: SeatAssignInput!) {
      result: seatAssign(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const TakeOutOfService = graphql(
  `
    mutation TakeOutOfService($input: ReasonInput!) {
      result: seatTakeOutOfService(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const ResolveComplaint = graphql(
  `
    mutation ResolveComplaint($input: ReasonInput!) {
      result: complaintResolve(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
