import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import { Link } from "wouter";
import { shellText } from "../app/text";
import { boardAddress } from "../desk/addresses";
import { timestamp } from "../time/zone";
import { Tag } from "../ui/Tag";
import type { Notice } from "./notice";
import { noticeText } from "./text";

type Props = { notice: Notice; isNew: boolean; zone: string | undefined };

/** `zone` is for a notice that concerns no building. */
export function NoticeRow({ notice, isNew, zone }: Props) {
  const clock = notice.reservation?.seat.room.building.timeZone ?? zone;
  const way = wayForward(notice);
  return (
    <Stack component="li" gap={4}>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Title order={2} size="h5">
          {notice.subject}
        </Title>
        {isNew && <Tag tone="held">{noticeText.new}</Tag>}
      </Group>
      <Text size="sm" style={{ whiteSpace: "pre-line" }}>
        {notice.body.replaceAll("\n\n", "\n")}
      </Text>
      <Group justify="space-between">
        <Text size="xs" c="dimmed">
          {clock && timestamp(notice.createdAt, clock)}
        </Text>
        {way && (
          <Anchor component={Link} href={way.href} size="sm" fw={550}>
            {way.name}
          </Anchor>
        )}
      </Group>
    </Stack>
  );
}

/** Where the reader can do something about it. */
function wayForward({ kind, reservation }: Notice) {
  const mine = { href: "/my", name: shellText.tabs.mine };
  switch (kind) {
    case "VIOLATION_RECORDED":
    case "WARNING_RECORDED":
    case "VIOLATION_UPHELD":
    case "VIOLATION_REVOKED":
    case "BLOCKED":
      return { href: "/my/standing", name: noticeText.standing };
    case "RESERVATION_WITHDRAWN":
    case "DRAW_LOST":
    case "UNBLOCKED":
      return { href: "/", name: shellText.tabs.find };
    case "DRAW_WAITLISTED":
      return mine;
    case "SUPERVISOR_APPOINTED":
    case "PICK_RECEIVED":
    case "PICK_WITHDRAWN":
    case "STUDENTS_ASSIGNED":
    case "PICK_CONFIRMED":
    case "PICK_REJECTED":
    case "PICK_EXPIRED":
    case "PICK_CANCELLED":
    case "TOPIC_ASSIGNED":
    case "NOT_PLACED":
    case "TOPIC_REMOVED":
    case "SUPERVISOR_CHANGED":
      return { href: "/topics", name: noticeText.topics };
    case "COMPLAINT_FILED": {
      if (!reservation) return undefined;
      return { href: boardAddress(reservation.seat.room.id, reservation.seat.label), name: noticeText.board };
    }
    default:
      return reservation && !reservation.endedAt ? mine : undefined;
  }
}
