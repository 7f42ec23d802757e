import { useMemo, useState } from "react";
import { graphql, type ResultOf } from "../api/graphql";
import { useFeed } from "../live/useFeed";
import { PersonFields } from "../records/fields";
import { problemNames, violationNames } from "../reservations/names";
import { boardText } from "./text";

const AlertChanges = graphql(
  `
    subscription AlertChanges($roomId: ID!) {
      seatAlertsChanged(roomId: $roomId) {
        kind
        at
        seat {
          id
          label
        }
        reservation {
          id
          user {
            ...PersonFields
          }
        }
        violation {
          id
          kind
        }
        complaint {
          id
          problem
          note
        }
      }
    }
  `,
  [PersonFields],
);

export type Alert = ResultOf<typeof AlertChanges>["seatAlertsChanged"][number];

/** Each message is the whole list, the first after a reconnect too, so nothing is ever missed. */
export function useAlerts(roomId: string): Alert[] | undefined {
  const [alerts, setAlerts] = useState<Alert[]>();
  const variables = useMemo(() => ({ roomId }), [roomId]);
  useFeed({ subscription: AlertChanges, variables, onData: (data) => setAlerts(data.seatAlertsChanged) });
  return alerts;
}

export const alertKey = ({ violation, complaint, reservation }: Alert) =>
  (violation ?? complaint ?? reservation).id;

export function alertName({ violation, complaint }: Alert): string {
  if (violation) return violationNames[violation.kind];
  return complaint ? problemNames[complaint.problem] : boardText.reported;
}
