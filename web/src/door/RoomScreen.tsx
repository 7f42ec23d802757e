import { useDocumentTitle } from "@mantine/hooks";
import { IconId, IconWifiOff } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useConnection } from "../live/SocketProvider";
import { FloorMap } from "../map/FloorMap";
import { Legend } from "../map/Legend";
import type { Seat } from "../map/seat";
import { useLiveMap } from "../map/useLiveMap";
import { text } from "../text";
import { clockTime, dayOf } from "../time/zone";
import classes from "./Door.module.css";
import { DoorCode } from "./DoorCode";
import { isFree, lookNow } from "./freeSeats";
import { OtherLanguages } from "./OtherLanguages";
import type { DoorRoom } from "./operations";
import { statusOf } from "./status";
import { doorText } from "./text";
import { useRetry } from "./unattended";
import { useKiosk } from "./useKiosk";
import { VisitPanel } from "./VisitPanel";

type Props = {
  room: DoorRoom;
  zone: string;
  now: number;
  /** Where the code's QR leads. Without it the screen shows no code. */
  codeAddress: string | undefined;
  isKiosk: boolean;
  /** More buttons for the foot of the screen. */
  children: ReactNode;
};

export function RoomScreen({ room, zone, now, codeAddress, isKiosk, children }: Props) {
  useDocumentTitle(text.pageTitle(room.name));
  const { map, problem, retry } = useLiveMap(room.id, dayOf(now, zone));
  useRetry(problem, retry);
  const isStale = useConnection().lost || problem !== undefined;
  const { isOpen, hours } = statusOf(room, zone, now);
  const seats = map?.seats ?? [];
  const freeSeats = isOpen ? seats.filter(isFree) : [];
  const kiosk = useKiosk(isKiosk, freeSeats, now);
  const { visit } = kiosk;
  const lookOf = (seat: Seat) => (seat.id === visit?.stay?.seat.id ? "mine" : lookNow(seat, isOpen));

  return (
    <main className={classes.screen} data-stale={isStale || undefined}>
      <header>
        <div>
          <h1>{room.name}</h1>
          <p>{hours}</p>
        </div>
        <time>{clockTime(now, zone)}</time>
      </header>

      <div className={classes.panel} aria-live={visit ? "polite" : "off"}>
        {visit ? (
          <VisitPanel key={visit.step} visit={visit} kiosk={kiosk} zone={zone} />
        ) : isStale ? (
          <div className={classes.notice} role="alert">
            <IconWifiOff stroke={1.6} />
            <b>{doorText.lost.title}</b>
            {doorText.lost.hint}
          </div>
        ) : (
          <>
            {isOpen ? (
              <p className={classes.count} data-full={freeSeats.length === 0 || undefined}>
                <b>{map ? freeSeats.length : "–"}</b> {map && doorText.freeOf(seats.length)}
              </p>
            ) : (
              <p className={classes.notice}>
                <b>{doorText.closed}</b>
              </p>
            )}
            {isOpen && codeAddress && <DoorCode roomId={room.id} address={codeAddress} />}
            {isOpen && isKiosk && (
              <p className={classes.invitation}>
                <IconId stroke={1.6} />
                {doorText.invitation}
              </p>
            )}
          </>
        )}
      </div>

      <div className={classes.map} onPointerDown={kiosk.prolong}>
        <FloorMap
          seats={seats}
          fixtures={room.fixtures}
          lookOf={lookOf}
          selected={kiosk.seat}
          onSelect={kiosk.pick}
        />
      </div>

      <footer>
        <div className={classes.legend}>
          <Legend looks={seats.map(lookOf)} />
        </div>
        {children}
        <OtherLanguages />
      </footer>
    </main>
  );
}
