import { Select, Text, VisuallyHidden } from "@mantine/core";
import { IconArmchair, IconSearch } from "@tabler/icons-react";
import { useCallback, useMemo, useState } from "react";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useLatest } from "../api/useLatest";
import { boardAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { type Building, zoneOfRoom } from "../forms/places";
import { RoomSelect } from "../forms/RoomSelect";
import { useFeed } from "../live/useFeed";
import { useOnConnect } from "../live/useOnConnect";
import { lookByStatus } from "../map/availability";
import { FloorMap } from "../map/FloorMap";
import { Legend } from "../map/Legend";
import { focusSeat } from "../map/SeatButton";
import type { Seat } from "../map/seat";
import { useLiveMap } from "../map/useLiveMap";
import { SEATS_OFFERED, seatOptions } from "../records/seatOptions";
import { RoomChanges, RoomQuery } from "../room/room";
import { roomText } from "../room/text";
import { text } from "../text";
import { dayOf } from "../time/zone";
import { Empty } from "../ui/Empty";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { AlertList } from "./AlertList";
import { alertName, useAlerts } from "./alerts";
import classes from "./Board.module.css";
import { SeatDesk } from "./SeatDesk";
import { boardText } from "./text";

const lookOf = ({ status }: Seat) => lookByStatus[status];

export function Board({ buildings, roomId }: { buildings: Building[]; roomId: string }) {
  const zone = zoneOfRoom(buildings, roomId);
  const variables = useMemo(() => ({ id: roomId }), [roomId]);
  const load = useLatest(RoomQuery, variables);
  useFeed({ subscription: RoomChanges, variables, onData: load.reload, onGap: load.reload });
  // The board shows statuses alone, which are the same whichever day is followed.
  const [day] = useState(() => dayOf(Date.now(), zone));
  const { map, problem, retry } = useLiveMap(roomId, day);
  useOnConnect(retry);
  const alerts = useAlerts(roomId);

  const [search] = useSearchParams();
  const select = useCallback(
    (label?: string) => navigate(boardAddress(roomId, label), { replace: true }),
    [roomId],
  );
  const room = load.data?.room;
  const seats = map?.seats ?? [];
  const selected = seats.find(({ label }) => label === search.get("seat"));
  // Where a seat has several, the newest names its flag.
  const flags = new Map([...(alerts ?? [])].reverse().map((alert) => [alert.seat.id, alertName(alert)]));

  function floor() {
    if (problem) return <LoadFailure problem={problem} onRetry={retry} />;
    if (!room && load.problem) return <LoadFailure problem={load.problem} onRetry={load.reload} />;
    if (!map || !room) return <Loading />;
    if (seats.length === 0)
      return <Empty icon={IconArmchair} title={roomText.noSeats} hint={roomText.noSeatsHint} />;
    return (
      <>
        <Legend looks={seats.map(lookOf)} />
        <FloorMap
          seats={seats}
          fixtures={room.fixtures}
          lookOf={lookOf}
          flagOf={({ id }) => flags.get(id)}
          selected={selected}
          onSelect={select}
        />
      </>
    );
  }

  function close(seat: Seat) {
    select(undefined);
    focusSeat(seat);
  }

  return (
    <div className={classes.board}>
      <VisuallyHidden component="h1">{deskText.sections.board}</VisuallyHidden>
      <div className={classes.controls}>
        <RoomSelect
          label={undefined}
          aria-label={text.room}
          buildings={buildings}
          value={roomId}
          onChange={(id) => id && navigate(boardAddress(id))}
        />
        <Select
          key={selected?.id}
          aria-label={boardText.find}
          placeholder={boardText.find}
          nothingFoundMessage={boardText.noSuchSeat}
          leftSection={<IconSearch size={16} />}
          searchable
          selectFirstOptionOnChange
          limit={SEATS_OFFERED}
          data={seatOptions(seats)}
          value={null}
          onChange={(_id, option) => select(option?.label)}
        />
      </div>
      <div className={classes.floor}>{floor()}</div>
      <div className={classes.side}>
        {selected && room ? (
          <SeatDesk
            key={selected.id}
            room={room}
            seat={selected}
            alerts={alerts?.filter(({ seat }) => seat.id === selected.id) ?? []}
            onClose={() => close(selected)}
          />
        ) : (
          <Text size="sm" c="dimmed">
            {boardText.pickSeat}
          </Text>
        )}
        {alerts && <AlertList alerts={alerts} zone={zone} onSelect={select} />}
      </div>
    </div>
  );
}
