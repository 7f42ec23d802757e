import { Modal, NativeSelect, Text } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { FormDialog } from "../forms/FormDialog";
import { timeOptions } from "../period/timeOptions";
import { parseDuration } from "../time/duration";
import { IntervalFields, parseInterval } from "../time/interval";
import { addDays, clockTime, dayOf } from "../time/zone";
import { Loaded } from "../ui/Loaded";
import { Outcome } from "./actions";
import { laterEnds } from "./extension";
import { optionsText } from "./optionsText";
import { useReservations } from "./ReservationsProvider";
import { policyOf, type Reservation } from "./reservation";

const TimeAfterQuery = graphql(
  `
    query TimeAfter($roomId: ID!, $label: String!, $day: Date!, $nextDay: Date!) {
      room(id: $roomId) {
        slots(date: $day) { ...IntervalFields }
        nextSlots: slots(date: $nextDay) { ...IntervalFields }
        seat(label: $label) {
          busy(date: $day) { ...IntervalFields }
          nextBusy: busy(date: $nextDay) { ...IntervalFields }
        }
      }
    }
  `,
  [IntervalFields],
);

const Extend = graphql(
  `mutation Extend($input: ReservationExtendInput!) { result: reservationExtend(input: $input) { ...Outcome } }`,
  [Outcome],
);

export function ExtendDialog({ reservation, onClose }: { reservation: Reservation; onClose: () => void }) {
  const { id, seat } = reservation;
  const [end, zone] = [Date.parse(reservation.endsAt), seat.room.building.timeZone];
  const day = dayOf(end, zone);
  const load = useLoad(TimeAfterQuery, {
    roomId: seat.room.id,
    label: seat.label,
    day,
    nextDay: addDays(day, 1),
  });
  const { reload } = useReservations();
  const [chosen, choose] = useState<number>();
  const words = optionsText.extend;

  const room = load.data?.room;
  const slots = room ? [...room.slots, ...room.nextSlots] : [];
  const busy = room?.seat ? [...room.seat.busy, ...room.seat.nextBusy] : [];
  const longest = parseDuration(policyOf(reservation).maxLength);
  const ends = laterEnds(end, longest, slots.map(parseInterval), busy.map(parseInterval));
  const newEnd = ends.find((later) => later === chosen) ?? ends[0];

  if (newEnd === undefined) {
    return (
      <Modal opened title={words.name} onClose={onClose}>
        <Loaded load={load}>{() => <Text size="sm">{words.noTime(clockTime(end, zone))}</Text>}</Loaded>
      </Modal>
    );
  }

  return (
    <FormDialog
      title={words.name}
      intro={words.intro(clockTime(end, zone))}
      submit={words.submit}
      send={() => client.mutation(Extend, { input: { id, endsAt: new Date(newEnd).toISOString() } })}
      onDone={reload}
      onClose={onClose}
    >
      <NativeSelect
        label={words.newEnd}
        size="md"
        data-autofocus
        data={timeOptions(ends, day, zone)}
        value={newEnd}
        onChange={(event) => choose(Number(event.target.value))}
      />
    </FormDialog>
  );
}
