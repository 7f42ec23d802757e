import { Anchor, Text } from "@mantine/core";
import { UsualBusyness } from "../busyness/UsualBusyness";
import { RoomClosures } from "../closure/RoomClosures";
import { FilterChips } from "../filter/FilterChips";
import { isFree } from "../map/availability";
import { MoveNotice } from "../move/MoveNotice";
import { NoTimeLeft } from "../period/NoTimeLeft";
import { PeriodPicker } from "../period/PeriodPicker";
import { periodText } from "../period/text";
import { dayName } from "../time/zone";
import { roomAddress } from "./address";
import type { Search } from "./useSearch";

/** When the reader wants a seat and of what kind, and what they should know about that day. */
export function RoomControls({ search }: { search: Search }) {
  const { room, zone, today, days, day, draw, options, choose, moving, wish, seats, isCurrent } = search;

  return (
    <>
      {moving ? (
        <MoveNotice reservation={moving} exit={roomAddress(room.id)} />
      ) : (
        <PeriodPicker
          today={today}
          days={days}
          day={day}
          zone={zone}
          options={isCurrent ? options : undefined}
          onChange={choose}
        />
      )}
      {isCurrent && !wish.period && <NoTimeLeft nextDay={search.nextDay} onChange={choose} />}
      <UsualBusyness roomId={room.id} at={wish.period?.start} zone={zone} />
      <RoomClosures
        closures={wish.closures}
        slots={search.terms?.slots ?? []}
        period={wish.period}
        zone={zone}
      />
      {draw && !search.isDraw && !moving && (
        <Text size="sm" c="dimmed">
          {periodText.inDraw(dayName(draw.day, today), draw.madeAt)}{" "}
          <Anchor component="button" inherit fw={600} onClick={() => choose({ day: draw.day })}>
            {periodText.showDraw}
          </Anchor>
        </Text>
      )}
      <FilterChips
        seats={seats}
        free={seats.filter((seat) => isFree(search.lookOf(seat)))}
        favourites={search.favourites.ids}
        filter={search.filter}
        onChange={search.setFilter}
      />
    </>
  );
}
