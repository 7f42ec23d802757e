import { Group, Text } from "@mantine/core";
import { IconAntennaBars2, IconAntennaBars3, IconAntennaBars4, IconAntennaBars5 } from "@tabler/icons-react";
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

const icons = {
  QUIET: IconAntennaBars2,
  MODERATE: IconAntennaBars3,
  BUSY: IconAntennaBars4,
  VERY_BUSY: IconAntennaBars5,
};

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
  const Bars = icons[level];
  return (
    <Group gap={4} c="dimmed" wrap="nowrap">
      <Bars size={18} />
      <Text size="xs">{busynessText[level]}</Text>
    </Group>
  );
}
