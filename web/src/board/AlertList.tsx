import { Group, Stack, Text, Title, UnstyledButton } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { holderName } from "../records/links";
import { seatText } from "../seat/text";
import { describeInstant } from "../time/zone";
import { Tag } from "../ui/Tag";
import { type Alert, alertKey, alertName } from "./alerts";
import classes from "./Board.module.css";
import { boardText } from "./text";

type Props = { alerts: Alert[]; zone: string; onSelect: (label: string) => void };

export function AlertList({ alerts, zone, onSelect }: Props) {
  return (
    <Stack component="section" aria-label={boardText.attention} gap="xs">
      <Group gap="xs" aria-live="polite" aria-atomic>
        <Title order={2} size="h5">
          {boardText.attention}
        </Title>
        {alerts.length > 0 && <Tag tone="bad">{alerts.length}</Tag>}
      </Group>
      {alerts.length === 0 && (
        <Text size="sm" c="dimmed">
          {boardText.calm}
        </Text>
      )}
      <ul className={classes.list}>
        {alerts.map((alert) => (
          <li key={alertKey(alert)}>
            <UnstyledButton className={classes.alert} onClick={() => onSelect(alert.seat.label)}>
              <AlertWords
                alert={alert}
                zone={zone}
                title={`${seatText.name(alert.seat.label)} · ${alertName(alert)}`}
              />
            </UnstyledButton>
          </li>
        ))}
      </ul>
    </Stack>
  );
}

type WordsProps = { alert: Alert; zone: string; title: string; children?: ReactNode };

export function AlertWords({ alert: { at, reservation }, zone, title, children }: WordsProps) {
  return (
    <>
      <IconAlertTriangle size={18} />
      <div>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        <Text size="xs">
          {holderName(reservation.user)} · {describeInstant(Date.parse(at), zone, Date.now())}
        </Text>
        {children}
      </div>
    </>
  );
}
