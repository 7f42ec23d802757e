import { Box, Group, Paper, Progress, Text, Title } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { Link } from "wouter";
import { graphql, type ResultOf } from "../api/graphql";
import { ClosureLine } from "../closure/ClosureLine";
import { ClosureFields, parseClosures, takesRoom } from "../closure/closure";
import { roomAddress, usePurpose } from "../room/address";
import { IntervalFields, overlaps, parseInterval, subtract } from "../time/interval";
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
      closures {
        ...ClosureFields
      }
      today: openIntervals(date: $today) {
        ...IntervalFields
      }
      tomorrow: openIntervals(date: $tomorrow) {
        ...IntervalFields
      }
    }
  `,
  [ClosureFields, IntervalFields],
);

type Props = { room: ResultOf<typeof RoomCardFields>; zone: string; now: number };

export function RoomCard({ room, zone, now }: Props) {
  const { move } = usePurpose();
  const usual = [...room.today, ...room.tomorrow].map(parseInterval);
  const closures = parseClosures(room.closures).filter((closure) => takesRoom(closure) && closure.end > now);
  const closure = closures.find((next) => next.start <= now || usual.some((open) => overlaps(open, next)));
  const { isOpen, hours } = describeOpening(subtract(usual, closures), zone, now);
  const freeShare = isOpen && room.seatCount > 0 ? room.freeSeatCount / room.seatCount : 0;

  return (
    <Paper component={Link} href={roomAddress(room.id, undefined, { move })} className={classes.room} p="lg">
      <Group justify="space-between" wrap="nowrap">
        <Title order={3} size="h4">
          {room.name}
        </Title>
        <IconChevronRight size={18} aria-hidden />
      </Group>
      <Text size="sm" c="dimmed">
        {[room.floor && roomsText.floor(room.floor), hours].filter(Boolean).join(" · ")}
      </Text>
      {closure && (
        <Box mt="xs">
          <ClosureLine closure={closure} zone={zone} />
        </Box>
      )}
      <Text size="sm" c="dimmed" mt="auto" pt="sm" mb={6}>
        <b className={classes.count}>{isOpen ? room.freeSeatCount : room.seatCount}</b>{" "}
        {isOpen ? roomsText.freeOf(room.seatCount) : roomsText.seats(room.seatCount)}
      </Text>
      <Progress value={freeShare * 100} color="var(--free-edge)" bg="var(--taken)" size={6} aria-hidden />
    </Paper>
  );
}
