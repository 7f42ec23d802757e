import { Badge, Group, Paper, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { MINUTE } from "../time/duration";
import { parseInterval } from "../time/interval";
import { useNow } from "../time/useNow";
import { describeInterval } from "../time/zone";
import { waitlistText } from "./text";

const LABELS_SHOWN = 10;

type Props = {
  kind: string;
  place: string;
  zone: string;
  entry: { startsAt: string; endsAt: string; seats: { label: string }[] };
  /** What else was asked for. */
  terms: (string | false)[];
  children: ReactNode;
};

/** What the reader is waiting for, whether in line or in a draw. */
export function QueueCard({ kind, place, zone, entry, terms, children }: Props) {
  const now = useNow(MINUTE);
  const labels = entry.seats.map(({ label }) => label);
  const seats =
    labels.length === 0
      ? waitlistText.anySeat
      : waitlistText.seatList(labels.slice(0, LABELS_SHOWN), labels.length - LABELS_SHOWN);

  return (
    <Paper component="article" aria-label={`${kind} · ${place}`} p="md">
      <Stack gap="xs">
        <div>
          <Group justify="space-between" align="flex-start" wrap="nowrap">
            <Title order={3} size="h4">
              {place}
            </Title>
            <Badge flex="none" mt={3}>
              {kind}
            </Badge>
          </Group>
          <Text size="sm">{describeInterval(parseInterval(entry), zone, now)}</Text>
          <Text size="sm" c="dimmed">
            {[seats, ...terms].filter(Boolean).join(" · ")}
          </Text>
        </div>
        {children}
      </Stack>
    </Paper>
  );
}
