import { Modal, NavLink } from "@mantine/core";
import { IconAlertTriangle, IconArrowsExchange, IconClockPlus } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { seatText } from "../seat/text";
import { SECOND } from "../time/duration";
import { useNow } from "../time/useNow";
import { describeInstant } from "../time/zone";
import { ComplainDialog, ComplaintSent } from "./ComplainDialog";
import { ExtendDialog } from "./ExtendDialog";
import { extendsFrom } from "./extension";
import { optionsText } from "./optionsText";
import { moveAddress, type Reservation } from "./reservation";
import { checkInOpens } from "./stage";

const row = { py: "sm", style: { borderRadius: "var(--mantine-radius-md)" } };

/** What a holder needs less often. Whatever is not possible yet says from when it is. */
export function StayOptions({ reservation, onClose }: { reservation: Reservation; onClose: () => void }) {
  const [step, setStep] = useState<"extend" | "complain">();
  const [complained, setComplained] = useState(false);
  const now = useNow(SECOND);
  const { seat, assigned } = reservation;
  const { extend, move, complain } = optionsText;

  if (complained) return <ComplaintSent reservation={reservation} onClose={onClose} />;
  if (step === "extend") return <ExtendDialog reservation={reservation} onClose={onClose} />;
  if (step === "complain") {
    return (
      <ComplainDialog
        reservation={reservation}
        onDone={() => setComplained(true)}
        onClose={() => setStep(undefined)}
      />
    );
  }

  const notBefore = (opens: number) =>
    now < opens ? optionsText.from(describeInstant(opens, seat.room.building.timeZone, now)) : undefined;
  const extensible = extendsFrom(reservation);
  const noExtending = extensible === undefined ? extend.usedUp : notBefore(extensible);
  const noComplaining = notBefore(checkInOpens(reservation));

  return (
    <Modal opened title={seatText.name(seat.label)} onClose={onClose}>
      {!assigned && (
        <>
          <NavLink
            {...row}
            component="button"
            leftSection={<IconClockPlus stroke={1.6} />}
            label={extend.name}
            description={noExtending ?? extend.hint}
            {...unless(noExtending, () => setStep("extend"))}
          />
          <NavLink
            {...row}
            component={Link}
            href={moveAddress(reservation)}
            leftSection={<IconArrowsExchange stroke={1.6} />}
            label={move.name}
            description={move.hint}
            onClick={onClose}
          />
        </>
      )}
      <NavLink
        {...row}
        component="button"
        leftSection={<IconAlertTriangle stroke={1.6} />}
        label={complain.name}
        description={noComplaining ?? complain.hint}
        {...unless(noComplaining, () => setStep("complain"))}
      />
    </Modal>
  );
}

/** A row that is out of use stays legible and focusable, since it says why. */
function unless(obstacle: string | undefined, onClick: () => void) {
  return obstacle ? { "aria-disabled": true, c: "dimmed" } : { onClick };
}
