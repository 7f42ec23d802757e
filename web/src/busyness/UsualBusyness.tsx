import { Group, Text } from "@mantine/core";
import { IconUsers } from "@tabler/icons-react";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { clockTime, weekdayOf } from "../time/zone";
import { busynessText } from "./text";

const UsualQuery = graphql(`
  query UsualBusyness($id: ID!) {
    room(id: $id) {
      usualBusyness {
        weekday
        hour
        level
      }
    }
  }
`);

/** How busy a room usually is in the hour of the week in which `at` lies, where that is known. */
export function UsualBusyness({
  roomId,
  at,
  zone,
}: {
  roomId: string;
  at: number | undefined;
  zone: string;
}) {
  const hours = useLoad(UsualQuery, { id: roomId }).data?.room?.usualBusyness;
  if (at === undefined) return null;
  const [weekday, hour] = [weekdayOf(at, zone).toUpperCase(), Number.parseInt(clockTime(at, zone), 10)];
  const level = hours?.find((usual) => usual.weekday === weekday && usual.hour === hour)?.level;
  if (!level) return null;
  return (
    <Group gap={6} c="dimmed" wrap="nowrap">
      <IconUsers size={14} />
      <Text size="xs">{busynessText[level]}</Text>
    </Group>
  );
}
