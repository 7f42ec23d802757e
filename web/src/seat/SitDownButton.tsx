import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import type { Search } from "../room/useSearch";
import { TakeButton } from "./TakeButton";
import { seatText } from "./text";
import { SeatRefusalFields } from "./useTaking";

const SeatOccupy = graphql(
  `
    mutation SeatOccupy($input: SeatOccupyInput!) {
      result: seatOccupy(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,
  [SeatRefusalFields],
);

type Props = { search: Search; seatId: string; whyNot: string | undefined; onSeated: () => void };

/** Takes a walk-in seat for as long as the rules allow, or says why it cannot be taken. */
export function SitDownButton({ search, seatId, whyNot, onSeated }: Props) {
  const [idempotencyKey] = useState(newIdempotencyKey);
  return (
    <TakeButton
      search={search}
      action={seatText.sitDown}
      whyNot={whyNot}
      send={(code) => client.mutation(SeatOccupy, { input: { seatId, code, idempotencyKey } })}
      onDone={onSeated}
    />
  );
}
