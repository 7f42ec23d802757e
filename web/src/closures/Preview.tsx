import { Loader, ScrollArea, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { useState } from "react";
import { useQuery } from "urql";
import { graphql, type ResultOf } from "../api/graphql";
import { describeFailure, describeRefusal, RefusalFields } from "../api/problem";
import { RecordFields, zoneOf } from "../records/fields";
import { holderName, seatName } from "../records/links";
import classes from "../records/Records.module.css";
import { text } from "../text";
import { IntervalFields, parseInterval } from "../time/interval";
import { clockRange, periodName } from "../time/zone";
import { ProblemAlert } from "../ui/ProblemAlert";
import type { Target } from "./closure";
import { closuresText } from "./text";

const PreviewQuery = graphql(
  `
    query PreviewClosure($input: ClosureCreateInput!) {
      closurePreview(input: $input) {
        affected {
          reservation {
            ...RecordFields
          }
          kept {
            ...IntervalFields
          }
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RecordFields, IntervalFields, RefusalFields],
);

type Affected = NonNullable<ResultOf<typeof PreviewQuery>["closurePreview"]>["affected"][number];

/** A preview locks its rooms as the closure would, so it waits until typing pauses. */
const PAUSE = 300;

/** Give it a new key for each closure. */
export function Preview({ closure }: { closure: Target & { startsAt: string; endsAt: string } }) {
  const [typing, setTyping] = useState(true);
  useTimeout(() => setTyping(false), PAUSE, { autoInvoke: true });
  // The API wants a reason, which has no bearing on the answer.
  const input = { ...closure, reason: closuresText.preview };
  const [{ data, error }] = useQuery({ query: PreviewQuery, variables: { input }, pause: typing });

  if (error) return <ProblemAlert problem={describeFailure(error)} />;
  if (!data?.closurePreview) return <Loader size="sm" role="status" aria-label={text.loading} />;
  const { affected, userErrors } = data.closurePreview;
  if (userErrors[0]) return <ProblemAlert problem={describeRefusal(userErrors[0])} />;
  return (
    <>
      <Text size="sm" role="status">
        {closuresText.affected(affected.length)}
      </Text>
      {affected.length > 0 && (
        <ScrollArea.Autosize mah={190} type="auto" viewportProps={{ tabIndex: 0 }}>
          <ul className={classes.timeline}>
            {affected.map(({ reservation, kept }) => (
              <li key={reservation.id}>
                <Text size="sm" fw={550}>
                  {holderName(reservation.user)} · {fate({ reservation, kept })}
                </Text>
                <Text size="xs" c="dimmed">
                  {seatName(reservation.seat)} · {periodName(reservation, zoneOf(reservation.seat))}
                </Text>
              </li>
            ))}
          </ul>
        </ScrollArea.Autosize>
      )}
    </>
  );
}

function fate({ reservation, kept }: Affected): string {
  if (!kept) return closuresText.ends;
  if (reservation.assigned) return closuresText.suspended;
  return closuresText.keeps(clockRange(parseInterval(kept), zoneOf(reservation.seat)));
}
