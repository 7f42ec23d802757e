import { Button, Stack, Text } from "@mantine/core";
import { IconHourglass, IconSparkles } from "@tabler/icons-react";
import { useRef } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { newIdempotencyKey } from "../api/idempotencyKey";
import { takesRoom } from "../closure/closure";
import { MOST_NAMED } from "../filter/filter";
import { requestTimes } from "../period/period";
import type { Search } from "../room/useSearch";
import { type Interval, overlaps } from "../time/interval";
import { waitlistText } from "../waitlist/text";
import { Refused } from "./Refused";
import { seatText } from "./text";
import { SeatRefusalFields, useTaking } from "./useTaking";

const ReservationCreateAny = graphql(
  `
    mutation ReservationCreateAny($input: ReservationCreateAnyInput!) {
      result: reservationCreateAny(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,
  [SeatRefusalFields],
);

/** Reserves the best seat that passes the filter, or offers the waitlist when none is free. */
export function AnySeat({ search, period }: { search: Search; period: Interval }) {
  const { take, pending, problem, refusal } = useTaking();
  const { room, filter, matching, wish, favourites } = search;
  const reservable = matching.filter(({ kind }) => kind === "RESERVABLE");
  const free = reservable.filter((seat) => search.lookOf(seat) === "free").map(({ id }) => id);

  // Pressing again after a lost answer repeats the very request, and so cannot reserve twice.
  const unanswered = useRef(new Map<string, { seatIds: string[] | null; idempotencyKey: string }>());

  function reserve() {
    const { features, area, among } = filter;
    const favouritesFirst = new Set([...free.filter((id) => favourites.ids.has(id)), ...free]);
    const seatIds = area || among ? [...favouritesFirst].slice(0, MOST_NAMED) : null;
    const wanted = { roomId: room.id, features, ...requestTimes(period) };
    const name = JSON.stringify([wanted, filter]);
    const attempt = unanswered.current.get(name) ?? { seatIds, idempotencyKey: newIdempotencyKey() };
    unanswered.current.set(name, attempt);
    take(
      client.mutation(ReservationCreateAny, { input: { ...wanted, ...attempt } }).then((answer) => {
        if (answer.data) unanswered.current.delete(name);
        return answer;
      }),
    );
  }

  if (wish.closures.some((closure) => takesRoom(closure) && overlaps(closure, period))) {
    return <Text size="sm">{seatText.roomClosed}</Text>;
  }
  if (reservable.length === 0) {
    return <Text size="sm">{matching.length === 0 ? seatText.noMatch : seatText.noneReservable}</Text>;
  }
  if (free.length === 0 && !pending) {
    return (
      <Stack gap="xs">
        <Text size="sm">{seatText.full}</Text>
        <Button size="md" leftSection={<IconHourglass size={18} />} onClick={search.openWaitlist}>
          {waitlistText.join}
        </Button>
      </Stack>
    );
  }
  return (
    <Stack gap="xs">
      <Refused search={search} problem={problem} refusal={refusal} />
      <Button size="md" leftSection={<IconSparkles size={18} />} loading={pending} onClick={reserve}>
        {seatText.reserveAny}
      </Button>
      <Text size="sm" c="dimmed" visibleFrom="sm">
        {seatText.reserveAnyHint}
      </Text>
    </Stack>
  );
}
