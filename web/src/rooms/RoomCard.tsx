import { Group, Paper, Progress, Text, Title } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../api/graphql";
import { roomAddress } from "../room/address";
import { IntervalFields, parseInterval } from "../time/interval";
import { describeOpening } from "./opening";
import classes from "./Rooms.module.css";
import { roomsText } from "./text";

export const RoomCardFields = graphql(
  `
    fragment RoomCardFields on Room {
      id
      name
      floor
      seatCount
      freeSeatCount
      today: openIntervals(date: $today) {
        ...IntervalFields
      }
      tomorrow: openIntervals(date: $tomorrow) {
        ...IntervalFields
      }
    }
  `,
  [IntervalFields],
);

type Props = { room: ResultOf<typeof RoomCardFields>; zone: string; now: number };

export function RoomCard({ room, zone, now }: Props) {
  const { isOpen, hours } = describeOpening([...room.today, ...room.tomorrow].map(parseInterval), zone, now);
  const freeShare = isOpen && room.seatCount > 0 ? room.freeSeatCount / room.seatCount : 0;

  return (
    <Paper component={Link} href={roomAddress(room.id)} className={classes.room} p="lg">
      <Group justify="space-between" wrap="nowrap">
        <Title order={3} size="h4">
          {room.name}
        </Title>
        <IconChevronRight size={18} aria-hidden />
      </Group>
      <Text size="sm" c="dimmed">
        {[room.floor && roomsText.floor(room.floor), hours].filter(Boolean).join(" · ")}
      </Text>
      <Text size="sm" c="dimmed" mt="auto" pt="sm" mb={6}>
        <b className={classes.count}>{isOpen ? room.freeSeatCount : room.seatCount}</b>{" "}
        {isOpen ? roomsText.freeOf(room.seatCount) : roomsText.seats(room.seatCount)}
      </Text>
      <Progress value={freeShare * 100} color="var(--free-edge)" bg="var(--taken)" size={6} aria-hidden />
    </Paper>
  );
}
