import { useEffect, useMemo, useState } from "react";
import { useFeed } from "../live/useFeed";
import { SECOND } from "../time/duration";
import { QrCode } from "../ui/QrCode";
import classes from "./Door.module.css";
import { DoorCodes } from "./operations";
import { doorText } from "./text";

/** How late the next code may be. The server accepts the last one for longer than this. */
const GRACE = 5 * SECOND;

/** The rotating code. One whose successor does not come is taken down, even if the socket looks alive. */
export function DoorCode({ roomId, address }: { roomId: string; address: string }) {
  const [shown, setShown] = useState<{ code: string; secondsLeft: number }>();
  const variables = useMemo(() => ({ roomId }), [roomId]);
  useFeed({ subscription: DoorCodes, variables, onData: (data) => setShown(data.doorCodeChanged) });

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), shown.secondsLeft * SECOND + GRACE);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return <p className={classes.code}>{doorText.awaitingCode}</p>;
  const { code, secondsLeft } = shown;
  return (
    <section className={classes.code} aria-label={doorText.code}>
      <QrCode value={`${address}/here/${encodeURIComponent(roomId)}#${code}`} name={doorText.qr} />
      <b>
        {code.slice(0, 3)} {code.slice(3)}
      </b>
      <div key={code} className={classes.timer} style={{ animationDuration: `${secondsLeft}s` }} />
      {doorText.codeHint}
    </section>
  );
}
