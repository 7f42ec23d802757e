import { Group, Stack, Text } from "@mantine/core";
import { useViewer } from "../account/viewer";
import { ReasonButton } from "../forms/ReasonButton";
import { StatusTag } from "../reservations/StatusTag";
import { describeBriefly, periodName } from "../time/zone";
import { Tag } from "../ui/Tag";
import { type ReservationRecord, zoneOf } from "./fields";
import { interventions, possibleFor } from "./interventions";
import { holderName, PersonLink } from "./links";
import { recordsText } from "./text";

type Props = { reservation: ReservationRecord; onChange: () => void };

/** Who has a seat and when, with what staff can do about it. */
export function Holding({ reservation, onChange }: Props) {
  const { id, user, status, deadline, assigned, seat } = reservation;
  const actions = possibleFor(reservation, useViewer().id);
  const due: Partial<Record<typeof status, (time: string) => string>> = recordsText.due;
  return (
    <Stack gap="xs">
      <div>
        <Group justify="space-between" gap="xs" style={{ overflowWrap: "anywhere" }}>
          <PersonLink person={user} />
          <Group gap={4}>
            {assigned && <Tag tone="plain">{recordsText.assigned}</Tag>}
            <StatusTag status={status} />
          </Group>
        </Group>
        <Text size="sm">{periodName(reservation, zoneOf(seat))}</Text>
        {deadline && (
          <Text size="sm" c="dimmed">
            {due[status]?.(describeBriefly(Date.parse(deadline), zoneOf(seat), Date.now()))}
          </Text>
        )}
      </div>
      {actions.length > 0 && (
        <Group gap={6}>
          {actions.map((action) => (
            // A dialog that is open must never pass to the seat's next holder.
            <ReasonButton
              key={id + action}
              words={recordsText.actions[action]}
              subject={holderName(user)}
              danger={action === "release" || action === "squatting"}
              send={(reason) => interventions[action]({ id, reason })}
              onDone={onChange}
            />
          ))}
        </Group>
      )}
    </Stack>
  );
}
