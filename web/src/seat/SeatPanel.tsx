import { Badge, CloseButton, Group, Stack, Text, Title } from "@mantine/core";
import { useHotkeys, useId } from "@mantine/hooks";
import type { Presence } from "../api/graphql";
import { freePart, type Look, type Wish } from "../map/availability";
import { LookName } from "../map/LookName";
import type { Seat } from "../map/seat";
import { text } from "../text";
import type { Interval } from "../time/interval";
import { ReserveButton } from "./ReserveButton";
import { SitDownButton } from "./SitDownButton";
import { Timeline } from "./Timeline";
import { seatText } from "./text";

type Props = {
  seat: Seat;
  look: Look;
  wish: Wish;
  slots: Interval[];
  presence: Presence;
  isNow: boolean;
  zone: string;
  onClose: () => void;
};

const whyNot: Partial<Record<Look, string>> = {
  mine: seatText.yours,
  walkIn: seatText.walkIn,
  outOfService: seatText.outOfService,
  unavailable: seatText.unavailable,
};

export function SeatPanel({ seat, look, wish, slots, presence, isNow, zone, onClose }: Props) {
  const titleId = useId();
  useHotkeys([["Escape", onClose]]);
  const offer = seat.kind === "RESERVABLE" && look !== "mine" ? freePart(seat, wish) : undefined;
  const reason = whyNot[look] ?? seatText.taken;
  const tags = new Set([seat.area, ...seat.features].filter(Boolean));

  return (
    <Stack component="section" aria-labelledby={titleId} gap="sm">
      <Group gap="sm" wrap="nowrap">
        <Title id={titleId} order={2} size="h3">
          {seatText.name(seat.label)}
        </Title>
        <Text component="span" size="sm" c="dimmed" mr="auto">
          <LookName look={look} />
        </Text>
        <CloseButton size="lg" aria-label={text.close} onClick={onClose} />
      </Group>
      {tags.size > 0 && (
        <Group gap={6}>
          {[...tags].map((tag) => (
            <Badge key={tag} variant="default" tt="none" fw={500}>
              {tag}
            </Badge>
          ))}
        </Group>
      )}
      <Timeline slots={slots} busy={seat.busy} period={wish.period} zone={zone} />
      {seat.kind === "WALK_IN" ? (
        <SitDownButton
          seatId={seat.id}
          isFree={isNow && look === "walkIn"}
          whyNot={reason}
          presence={presence}
          onSeated={onClose}
        />
      ) : (
        <ReserveButton seatId={seat.id} offer={offer} whyNot={reason} zone={zone} onReserved={onClose} />
      )}
    </Stack>
  );
}
