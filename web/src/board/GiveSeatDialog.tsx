import { useState } from "react";
import { client } from "../api/client";
import { type Person, PersonSelect } from "../forms/PersonSelect";
import { ReasonDialog } from "../forms/ReasonDialog";
import { instantIn, toInstant } from "../forms/wallClock";
import type { Seat } from "../map/seat";
import { PeriodFields } from "../records/PeriodFields";
import { seatText } from "../seat/text";
import { Assign, ReserveFor, SeatSomeone } from "./mutations";
import { boardText } from "./text";

export type Giving = "seatSomeone" | "reserve" | "assign";

type Props = { giving: Giving; seat: Seat; zone: string; onClose: () => void };

export function GiveSeatDialog({ giving, seat, zone, onClose }: Props) {
  const [person, setPerson] = useState<Person>();
  const [period, setPeriod] = useState({ start: "", end: "" });
  const { name, intro } = boardText[giving];

  function send(reason: string) {
    const who = { seatId: seat.id, userId: person?.id ?? "", reason };
    if (giving === "seatSomeone") return client.mutation(SeatSomeone, { input: who });
    const input = { ...who, startsAt: instantIn(period.start, zone), endsAt: toInstant(period.end, zone) };
    return giving === "assign" ? client.mutation(Assign, { input }) : client.mutation(ReserveFor, { input });
  }

  return (
    <ReasonDialog
      title={`${name} · ${seatText.name(seat.label)}`}
      intro={intro}
      submit={name}
      send={send}
      onClose={onClose}
    >
      <PersonSelect required value={person} onChange={setPerson} />
      {giving !== "seatSomeone" && (
        <PeriodFields
          zone={zone}
          value={period}
          onChange={setPeriod}
          optional="start"
          hint={boardText.startHint}
        />
      )}
    </ReasonDialog>
  );
}
