import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { useAction } from "../api/useAction";
import { text } from "../text";
import { ProblemAlert } from "../ui/ProblemAlert";
import { type Action, send } from "./actions";
import { useReservations } from "./ReservationsProvider";
import type { Reservation } from "./reservation";
import { isLateToCancel, type Stage } from "./stage";

type Props = { reservation: Reservation; stage: Stage };

/** The next step, and the way out. Giving up a seat cannot be undone, so it asks first. */
export function ReservationButtons({ reservation, stage: { next, giveUp, urgent } }: Props) {
  const { run, pending, problem } = useAction();
  const { reload } = useReservations();
  const [asking, setAsking] = useState(false);
  const { actions, confirm } = text.reservations;

  async function act(action: Action) {
    await run(send(action, reservation.id));
    setAsking(false);
    reload();
  }

  if (asking) {
    return (
      <>
        <Text size="sm" role="alert">
          {isLateToCancel(reservation, Date.now()) ? confirm.lateQuestion : confirm.question}
        </Text>
        <Group key="confirm" grow gap="xs">
          <Button color="red.8" loading={pending} onClick={() => act(giveUp)}>
            {confirm.yes}
          </Button>
          <Button variant="default" autoFocus onClick={() => setAsking(false)}>
            {confirm.no}
          </Button>
        </Group>
      </>
    );
  }
  return (
    <>
      <ProblemAlert problem={problem} />
      <Group grow gap="xs">
        {next && (
          <Button variant={urgent ? "filled" : "default"} loading={pending} onClick={() => act(next)}>
            {actions[next]}
          </Button>
        )}
        <Button variant="default" onClick={() => setAsking(true)}>
          {actions[giveUp]}
        </Button>
      </Group>
    </>
  );
}
