import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../api/graphql";
import { usePages } from "../api/usePages";
import { useFeed } from "../live/useFeed";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { clockTime, dayOf, timestamp } from "../time/zone";
import { Paged } from "../ui/Paged";
import { Rows } from "../ui/Rows";
import { myText } from "./myText";
import { ReservationChanges } from "./reservation";
import { StatusTag } from "./StatusTag";

const HistoryQuery = graphql(`
  query MyHistory($after: String) {
    viewer {
      reservations(after: $after) {
        nodes {
          id
          status
          startsAt
          endsAt
          checkedInAt
          endedAt
          seat {
            label
            room {
              id
              name
              building {
                timeZone
              }
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

type Past = NonNullable<ResultOf<typeof HistoryQuery>["viewer"]>["reservations"]["nodes"][number];

export function PastReservations() {
  const pages = usePages(HistoryQuery, {}, ({ viewer }) => viewer?.reservations);
  useFeed({ subscription: ReservationChanges, onData: pages.reload, onGap: pages.reload });
  const past = pages.data?.filter(({ endedAt }) => endedAt);
  if (!past?.length && !pages.more && !pages.problem) return null;

  return (
    <Stack gap="xs">
      <Title order={2} size="h4">
        {myText.past}
      </Title>
      <Paged pages={{ ...pages, data: past }} empty={null}>
        {(reservations) => <Rows name={myText.past}>{reservations.map(row)}</Rows>}
      </Paged>
    </Stack>
  );
}

function row(reservation: Past) {
  const { label, room } = reservation.seat;
  return (
    <Group component="li" key={reservation.id} justify="space-between" wrap="nowrap">
      <div>
        <Anchor component={Link} href={roomAddress(room.id, label)} fw={600} c="var(--ink)">
          {seatText.name(label)} · {room.name}
        </Anchor>
        <Text size="sm" c="dimmed">
          {period(reservation, room.building.timeZone)}
        </Text>
      </div>
      <StatusTag status={reservation.status} />
    </Group>
  );
}

/** The time really spent there, or else the time that was planned. */
function period({ startsAt, endsAt, checkedInAt, endedAt }: Past, zone: string): string {
  const [start, end] = checkedInAt && endedAt ? [checkedInAt, endedAt] : [startsAt, endsAt];
  const sameDay = dayOf(Date.parse(start), zone) === dayOf(Date.parse(end), zone);
  return `${timestamp(start, zone)}–${sameDay ? clockTime(Date.parse(end), zone) : timestamp(end, zone)}`;
}
