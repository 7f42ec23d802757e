import { IconCircleCheck, IconId } from "@tabler/icons-react";
import { statusNames } from "../reservations/names";
import { text } from "../text";
import { parseInterval } from "../time/interval";
import { clockRange, clockTime } from "../time/zone";
import shared from "./Door.module.css";
import { kioskText } from "./text";
import type { Kiosk } from "./useKiosk";
import classes from "./Visit.module.css";
import type { Stay, Visit } from "./visit";

type Props = { visit: Visit; kiosk: Kiosk; zone: string };

export function VisitPanel({ visit, kiosk, zone }: Props) {
  const { stay, done, problem, pending } = visit;
  const { actions, marked, seat, pick } = kiosk;

  return (
    <section className={classes.visit} aria-label={kioskText.name} aria-busy={pending}>
      {done && (
        <p className={classes.done}>
          <IconCircleCheck stroke={1.6} />
          {kioskText.done[done]}
        </p>
      )}
      {stay && done !== "CHECK_OUT" && <StayFacts stay={stay} zone={zone} />}
      {pick && !stay && !problem && <h2>{kioskText.noSeat}</h2>}
      {pick && <p>{seat ? kioskText.pickHint : kioskText.noneFree}</p>}
      {pending && actions.length === 0 && <h2>{kioskText.reading}</h2>}
      {problem && (
        <p className={classes.problem} role="alert">
          <b>{problem.title}</b> {problem.detail}
        </p>
      )}

      {actions.map((action) => (
        <button
          key={action}
          type="button"
          className={classes.action}
          aria-current={action === marked || undefined}
          disabled={pending}
          onClick={() => kiosk.act(action)}
        >
          {action === "SIT_DOWN" ? kioskText.sitAt(seat?.label ?? "") : kioskText.actions[action]}
          <small>
            <IconId size="1.3em" stroke={1.6} />
            {action === marked ? kioskText.cardAgain : kioskText.cardLater}
          </small>
        </button>
      ))}

      <div className={classes.foot}>
        <div className={shared.timer} style={{ animationDuration: `${kiosk.lasts}ms` }} />
        <button type="button" className={shared.pill} onClick={kiosk.clear}>
          {text.close}
        </button>
      </div>
    </section>
  );
}

function StayFacts({ stay, zone }: { stay: Stay; zone: string }) {
  const { seat, status, deadline } = stay;
  const byTime = kioskText.deadlines[status];
  return (
    <div>
      <h2>{kioskText.seat(seat.label)}</h2>
      <p>{seat.room.name}</p>
      <p>
        {statusNames[status]} · {clockRange(parseInterval(stay), zone)}
      </p>
      {deadline && byTime && (
        <p className={classes.deadline}>{byTime(clockTime(Date.parse(deadline), zone))}</p>
      )}
    </div>
  );
}
