import { Alert, Button, Group, Text } from "@mantine/core";
import { IconAlertCircle, IconInfoCircle } from "@tabler/icons-react";
import { Link } from "wouter";
import type { Problem } from "../api/problem";
import { moveText } from "../move/text";
import { canMove } from "../reservations/reservation";
import { roomAddress } from "../room/address";
import type { Search } from "../room/useSearch";
import { isEndless } from "../time/interval";
import { describeInstant } from "../time/zone";
import { waitlistText } from "../waitlist/text";
import classes from "./SeatPanel.module.css";
import { seatText } from "./text";
import type { SeatRefusal } from "./useTaking";

type Props = {
  search: Search;
  problem: Problem | undefined;
  refusal: SeatRefusal | undefined;
  /** Nothing has been tried yet: this is what would happen. */
  isForeseen?: boolean;
};

const way = { size: "xs", variant: "default", maw: "100%" } as const;

/** Says why a seat cannot be had, with a button for each way forward. */
export function Refused({ search, problem, refusal, isForeseen }: Props) {
  if (!problem) return null;
  const { room, zone, selected, held, moving } = search;
  const { code, retryAt, alternatives = [] } = refusal ?? {};
  const movable = held.find(canMove);
  const link = (href: string, name: string) => (
    <Button {...way} component={Link} href={href}>
      {name}
    </Button>
  );

  return (
    <Alert
      role={isForeseen ? "status" : "alert"}
      color={isForeseen ? "gray" : "danger"}
      icon={isForeseen ? <IconInfoCircle /> : <IconAlertCircle />}
      title={problem.title}
      p="sm"
    >
      {problem.detail}
      {retryAt && !isEndless(Date.parse(retryAt)) && (
        <Text inherit fw={600} mt={4}>
          {seatText.retryAt(describeInstant(Date.parse(retryAt), zone, Date.now()))}
        </Text>
      )}
      <Group gap={6} className={classes.ways}>
        {alternatives.length > 0 && seatText.freeNearby}
        {alternatives.map(({ label }) => (
          <Button {...way} key={label} aria-label={seatText.name(label)} onClick={() => search.select(label)}>
            {label}
          </Button>
        ))}
        {code === "SEAT_TAKEN" && !moving && (
          <Button {...way} onClick={search.openWaitlist}>
            {waitlistText.join}
          </Button>
        )}
        {code === "ALREADY_SEATED" &&
          movable &&
          !moving &&
          link(roomAddress(room.id, selected?.label, { move: movable.id }), moveText.instead)}
        {(code === "ALREADY_SEATED" || code === "QUOTA_REACHED") && link("/my", seatText.seeReservations)}
        {code === "BLOCKED" && link("/my/standing", seatText.seeStanding)}
      </Group>
    </Alert>
  );
}
