import { Badge, Group, Stack } from "@mantine/core";
import { useHotkeys, useId } from "@mantine/hooks";
import type { Look } from "../map/availability";
import { focusSeat } from "../map/SeatButton";
import type { Seat } from "../map/seat";
import { MoveButton } from "../move/MoveButton";
import type { Search } from "../room/useSearch";
import { ReserveButton } from "./ReserveButton";
import { SeatHeading } from "./SeatHeading";
import classes from "./SeatPanel.module.css";
import { SitDownButton } from "./SitDownButton";
import { Timeline } from "./Timeline";
import { seatText } from "./text";

const reasons: Partial<Record<Look, string>> = {
  mine: seatText.yours,
  closed: seatText.roomClosed,
  outOfService: seatText.outOfService,
  unavailable: seatText.unavailable,
};

/** On the map the arrow keys stay with the seats. From anywhere else, the focus follows to the panel. */
function takeFocus(panel: HTMLElement | null) {
  if (!document.activeElement?.matches("[data-look], select")) panel?.focus();
}

export function SeatPanel({ search, seat }: { search: Search; seat: Seat }) {
  const { wish, moving, isWaitlistOpen } = search;
  const titleId = useId();
  const look = search.lookOf(seat);
  const tags = new Set([seat.area, ...seat.features].filter(Boolean));

  function close() {
    search.select(undefined);
    focusSeat(seat);
  }
  useHotkeys(isWaitlistOpen ? [] : [["Escape", close]]);

  function action() {
    if (moving) return <MoveButton search={search} seat={seat} moving={moving} />;
    if (seat.kind !== "WALK_IN") {
      // A refusal is about one period, and goes with it.
      const key = `${wish.period?.start}/${wish.period?.end}`;
      return (
        <ReserveButton key={key} search={search} seat={seat} whyNot={reasons[look]} onReserved={close} />
      );
    }
    const onlyNow = wish.isNow ? undefined : seatText.walkIn;
    const whyNot = look === "walkIn" ? onlyNow : (reasons[look] ?? seatText.taken);
    return <SitDownButton search={search} seatId={seat.id} whyNot={whyNot} onSeated={close} />;
  }

  return (
    <Stack
      component="section"
      ref={takeFocus}
      tabIndex={-1}
      className={classes.panel}
      aria-labelledby={titleId}
      gap="xs"
    >
      <SeatHeading search={search} seat={seat} titleId={titleId} onClose={close} />
      {tags.size > 0 && (
        <Group gap={6}>
          {[...tags].map((tag) => (
            <Badge key={tag} variant="default" fw={500}>
              {tag}
            </Badge>
          ))}
        </Group>
      )}
      <Timeline search={search} seat={seat} />
      {action()}
    </Stack>
  );
}
