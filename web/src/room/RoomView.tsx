import { Text } from "@mantine/core";
import { IconArmchair } from "@tabler/icons-react";
import { type Look, lookOf } from "../map/availability";
import { FloorMap } from "../map/FloorMap";
import { Legend } from "../map/Legend";
import { focusSeat } from "../map/SeatButton";
import type { Seat } from "../map/seat";
import { NoTimeLeft } from "../period/NoTimeLeft";
import { PeriodPicker } from "../period/PeriodPicker";
import { periodText } from "../period/text";
import { ReservationList } from "../reservations/ReservationList";
import { useReservations } from "../reservations/ReservationsProvider";
import { seatsHeldDuring } from "../reservations/reservation";
import { SeatPanel } from "../seat/SeatPanel";
import { dayName } from "../time/zone";
import { Empty } from "../ui/Empty";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { useSelectedLabel } from "./address";
import { RoomHeading } from "./RoomHeading";
import classes from "./RoomView.module.css";
import type { Room } from "./room";
import { roomText } from "./text";
import { useRoomPeriod } from "./useRoomPeriod";

export function RoomView({ room, onStale }: { room: Room; onStale: () => void }) {
  const zone = room.building.timeZone;
  const { days, day, nextDay, draw, options, choose, wish, map, terms, isCurrent, problem, reload } =
    useRoomPeriod(room, onStale);
  const [label, select] = useSelectedLabel(room.id);
  const selected = map?.seats.find((seat) => seat.label === label);

  const mine = seatsHeldDuring(useReservations().reservations, wish.period);
  const look = (seat: Seat): Look => (mine.has(seat.id) ? "mine" : lookOf(seat, wish));

  function closePanel(seat: Seat) {
    select(undefined);
    focusSeat(seat);
  }

  function floor() {
    if (problem) return <LoadFailure problem={problem} onRetry={reload} />;
    if (!map || !terms) return <Loading />;
    if (map.seats.length === 0) {
      return <Empty icon={IconArmchair} title={roomText.noSeats} hint={roomText.noSeatsHint} />;
    }
    return (
      <>
        <Legend looks={map.seats.map(look)} />
        <FloorMap
          seats={map.seats}
          fixtures={room.fixtures}
          lookOf={look}
          selected={selected}
          onSelect={select}
        />
      </>
    );
  }

  return (
    <div className={classes.room}>
      <div className={classes.controls}>
        <RoomHeading room={room} />
        <PeriodPicker
          days={days}
          day={day}
          zone={zone}
          options={isCurrent ? options : undefined}
          onChange={choose}
        />
        {isCurrent && !options && <NoTimeLeft nextDay={nextDay} onChange={choose} />}
        {draw && (
          <Text size="sm" c="dimmed">
            {periodText.inDraw(dayName(draw.day, days[0]), draw.madeAt)}
          </Text>
        )}
      </div>
      <div className={classes.floor} aria-busy={!isCurrent && !problem}>
        {floor()}
      </div>
      <div className={classes.panels}>
        {selected && terms && isCurrent ? (
          <SeatPanel
            key={selected.id}
            seat={selected}
            look={look(selected)}
            wish={wish}
            slots={terms.slots}
            presence={terms.presence}
            isNow={wish.period?.isNow ?? day === days[0]}
            zone={zone}
            onClose={() => closePanel(selected)}
          />
        ) : (
          <Text className={classes.hint}>{roomText.pickSeat}</Text>
        )}
        <ReservationList />
      </div>
    </div>
  );
}
