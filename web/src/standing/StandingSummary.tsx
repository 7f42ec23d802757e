import { Alert, Paper, Progress, SimpleGrid, Stack, Text } from "@mantine/core";
import { IconBan } from "@tabler/icons-react";
import { text } from "../text";
import { DAY, HOUR, parseDuration } from "../time/duration";
import { isEndless } from "../time/interval";
import { timestamp } from "../time/zone";
import type { Rules, Standing } from "./standing";
import { standingText } from "./text";

type Props = { standing: Standing; rules: Rules; zone: string };

export function StandingSummary({
  standing: { credit, strikes, blocked, blockedUntil },
  rules,
  zone,
}: Props) {
  return (
    <Stack>
      {blocked && (
        <Alert color="danger" radius="lg" icon={<IconBan />} title={blockTitle(blockedUntil, zone)}>
          {standingText.blockHint}
        </Alert>
      )}
      <SimpleGrid cols={2}>
        <Figure
          name={standingText.strikes}
          value={strikes}
          outOf={rules.strikeLimit}
          colour="var(--alarm)"
          rule={standingText.strikeRule(
            rules.strikeLimit,
            length(rules.strikeWindow),
            length(rules.strikeBan),
          )}
        />
        <Figure
          name={standingText.credit}
          value={credit}
          outOf={rules.fullCredit}
          colour={credit < rules.creditFloor ? "var(--alarm)" : "var(--free-edge)"}
          rule={standingText.creditRule(rules.creditFloor, rules.weeklyCredit)}
        />
      </SimpleGrid>
    </Stack>
  );
}

/** A block that only staff can lift has no end, or one in the year 9999. */
export function blockTitle(until: string | null, zone: string): string {
  const hasEnd = until && !isEndless(Date.parse(until));
  return hasEnd ? standingText.blockedUntil(timestamp(until, zone)) : standingText.blockedForGood;
}

function length(duration: string): string {
  const time = parseDuration(duration);
  const [unit, size] = time % DAY === 0 ? ["day", DAY] : ["hour", HOUR];
  return (time / size).toLocaleString(text.locale, { style: "unit", unit, unitDisplay: "long" });
}

type FigureProps = { name: string; value: number; outOf: number; colour: string; rule: string };

function Figure({ name, value, outOf, colour, rule }: FigureProps) {
  return (
    <Paper role="group" aria-label={name} p="md">
      <Text size="sm" fw={600}>
        {name}
      </Text>
      <Text c="dimmed">
        <Text span fz={32} fw={650} c="var(--ink)">
          {value}
        </Text>
        {` / ${outOf}`}
      </Text>
      <Progress.Root size="sm" mb="sm" aria-hidden>
        <Progress.Section value={Math.max(0, (100 * value) / outOf)} color={colour} withAria={false} />
      </Progress.Root>
      <Text size="xs" c="dimmed">
        {rule}
      </Text>
    </Paper>
  );
}
