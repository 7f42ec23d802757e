import { Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql, type Presence } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import { PresenceButton } from "../presence/PresenceButton";
import { Outcome } from "../reservations/actions";
import { seatText } from "../seat/text";
import type { Choice } from "./choice";
import { scanText } from "./text";

const SitHere = graphql(
  `mutation SitHere($input: SeatOccupyInput!) { result: seatOccupy(input: $input) { ...Outcome } }`,
  [Outcome],
);

const MoveHere = graphql(
  `mutation MoveHere($input: ReservationMoveInput!) { result: reservationMove(input: $input) { ...Outcome } }`,
  [Outcome],
);

type Props = { seatId: string; choice: Choice; presence: Presence };

/** Sits down at a free seat, or moves there from the one that the reader holds. */
export function TakeSeat({ seatId, choice, presence }: Props) {
  const [visit] = useState(newIdempotencyKey);

  if (choice.to === "sitDown") {
    const idempotencyKey = `${visit}/${seatId}`;
    return (
      <>
        <Text size="sm">{scanText.sitDownHint}</Text>
        <PresenceButton
          key={choice.to}
          presence={presence}
          send={(code) => client.mutation(SitHere, { input: { seatId, code, idempotencyKey } })}
        >
          {seatText.sitDown}
        </PresenceButton>
      </>
    );
  }
  if (!("from" in choice)) return null;

  const { id, seat } = choice.from;
  if (choice.to === "giveUpFirst") return <Text size="sm">{scanText.holdsAnother(seat.label)}</Text>;
  return (
    <>
      <Text size="sm">{scanText.moveHint(seat.label)}</Text>
      <PresenceButton
        key={choice.to}
        presence={presence}
        send={(code) => client.mutation(MoveHere, { input: { id, seatId, code } })}
      >
        {scanText.move}
      </PresenceButton>
    </>
  );
}
