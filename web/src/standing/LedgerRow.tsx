import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { verdictNames, violationNames } from "../reservations/names";
import { seatText } from "../seat/text";
import { timestamp } from "../time/zone";
import { Tag } from "../ui/Tag";
import { blockTitle } from "./StandingSummary";
import type { LedgerEntry } from "./standing";
import { standingText } from "./text";

const verdictTones = { APPEALED: "waiting", UPHELD: "plain", REVOKED: "good" } as const;

type Props = { entry: LedgerEntry; zone: string; children: ReactNode };

export function LedgerRow({ entry, zone, children }: Props) {
  const { kind, at, violation, reason, blockedUntil } = entry;
  const seat = violation?.reservation.seat;
  const when = timestamp(at, seat?.room.building.timeZone ?? zone);

  return (
    <Stack component="li" gap={6}>
      <div>
        <Group justify="space-between" gap="xs">
          <Text fw={600}>{violation ? violationNames[violation.kind] : standingText.kinds[kind]}</Text>
          <Group gap={6}>
            <Cost entry={entry} />
            {violation && violation.verdict !== "RECORDED" && (
              <Tag tone={verdictTones[violation.verdict]}>{verdictNames[violation.verdict]}</Tag>
            )}
          </Group>
        </Group>
        <Text size="sm" c="dimmed">
          {seat ? [when, seat.room.name, seatText.name(seat.label)].join(" · ") : when}
        </Text>
      </div>
      {blockedUntil && (
        <Text size="sm" c="var(--alarm)">
          {blockTitle(blockedUntil, zone)}
        </Text>
      )}
      <Words name={standingText.reason} words={reason === violation?.decision ? null : reason} />
      <Words name={standingText.appeal} words={violation?.appeal} />
      <Words name={standingText.decision} words={violation?.decision} />
      {children && <Group gap="xs">{children}</Group>}
    </Stack>
  );
}

function Cost({ entry: { violation, counted, strikes, points } }: { entry: LedgerEntry }) {
  if (!violation) return null;
  if (counted) return <Tag tone="bad">{standingText.cost(strikes, Math.abs(points))}</Tag>;
  if (violation.verdict === "APPEALED" || violation.verdict === "REVOKED") return null;
  return <Tag tone="plain">{violation.warning ? standingText.warning : standingText.notCounted}</Tag>;
}

function Words({ name, words }: { name: string; words: string | null | undefined }) {
  if (!words) return null;
  return (
    <Text size="sm" style={{ whiteSpace: "pre-line" }}>
      <Text span inherit c="dimmed">
        {name}
      </Text>
      {words}
    </Text>
  );
}
