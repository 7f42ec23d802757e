import { Alert, Button, Group } from "@mantine/core";
import { IconArmchairOff } from "@tabler/icons-react";
import { Link } from "wouter";
import { useUnread } from "../notices/UnreadProvider";
import { roomAddress } from "../room/address";
import { seatText } from "../seat/text";
import { text } from "../text";
import { clockTime, dayOf, describeInstant } from "../time/zone";
import { latestLoss } from "./lost";
import { useReservations } from "./ReservationsProvider";
import { reservationText } from "./text";

/** Says that a seat is gone, until the reader has taken note of it on any device, or has reserved again. */
export function LostSeat() {
  const { notices, markRead } = useUnread();
  const loss = latestLoss(notices);
  const { reservations } = useReservations();
  if (!loss || reservations.some(({ createdAt }) => Date.parse(createdAt) > loss.at)) return null;

  const words = reservationText.lost;
  const { label, room } = loss.reservation.seat;
  const [zone, now] = [room.building.timeZone, Date.now()];
  const title =
    dayOf(loss.at, zone) === dayOf(now, zone)
      ? words.today(clockTime(loss.at, zone))
      : words.earlier(describeInstant(loss.at, zone, now));
  const noted = () => markRead(loss.noticeIds);

  return (
    <Alert
      color="danger"
      radius="lg"
      // Otherwise a short panel would squeeze it, and cut off its buttons.
      style={{ overflow: "visible" }}
      icon={<IconArmchairOff />}
      title={title}
      withCloseButton
      closeButtonLabel={text.close}
      onClose={noted}
    >
      {words.causes[loss.cause](`${seatText.name(label)} · ${room.name}`)}
      <Group gap="xs" mt="xs">
        <Button component={Link} href={roomAddress(room.id, label)} size="xs" onClick={noted}>
          {words.again}
        </Button>
        <Button component={Link} href="/notices" size="xs" variant="default">
          {words.details}
        </Button>
      </Group>
    </Alert>
  );
}
