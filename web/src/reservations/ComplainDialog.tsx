import { Button, Group, Modal, Radio, Stack, Text, Textarea } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { Link } from "wouter";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { FormDialog } from "../forms/FormDialog";
import { Outcome } from "./actions";
import { problemNames, type SeatProblem } from "./names";
import { optionsText } from "./optionsText";
import { useReservations } from "./ReservationsProvider";
import { moveAddress, type Reservation } from "./reservation";

const Complain = graphql(
  `mutation Complain($input: ReservationComplainInput!) { result: reservationComplain(input: $input) { ...Outcome } }`,
  [Outcome],
);

const words = optionsText.complain;

type Props = { reservation: Reservation; onDone: () => void; onClose: () => void };

export function ComplainDialog({ reservation: { id }, onDone, onClose }: Props) {
  const [problem, setProblem] = useState<SeatProblem>("TAKEN");
  const [note, setNote] = useInputState("");
  const { reload } = useReservations();

  return (
    <FormDialog
      title={words.name}
      submit={words.submit}
      send={() => client.mutation(Complain, { input: { id, problem, note: note.trim() || null } })}
      onDone={() => {
        reload();
        onDone();
      }}
      onClose={onClose}
    >
      <Radio.Group label={words.question} value={problem} onChange={setProblem}>
        <Stack gap="sm" mt="xs">
          <Radio value="TAKEN" label={problemNames.TAKEN} />
          <Radio value="BROKEN" label={problemNames.BROKEN} />
        </Stack>
      </Radio.Group>
      <Textarea label={words.note} value={note} onChange={setNote} />
    </FormDialog>
  );
}

/** The way forward, once staff have been told. */
export function ComplaintSent({ reservation, onClose }: Omit<Props, "onDone">) {
  const { assigned, excused, status } = reservation;
  const beforeCheckIn = excused ? words.moveOrCancel : words.moveOrCheckIn;
  const advice = status === "PENDING" ? beforeCheckIn : words.moveOrWait;
  return (
    <Modal opened title={words.sent} onClose={onClose}>
      <Text size="sm">{assigned ? words.askAtDesk : advice}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" onClick={onClose}>
          {words.stay}
        </Button>
        {!assigned && (
          <Button component={Link} href={moveAddress(reservation)} onClick={onClose}>
            {optionsText.move.name}
          </Button>
        )}
      </Group>
    </Modal>
  );
}
