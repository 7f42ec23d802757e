import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { useAction } from "../api/useAction";
import { useScannedCode } from "../presence/scanned";
import { ProblemAlert } from "../ui/ProblemAlert";
import { type Action, needsPresence, send } from "./actions";
import { CodeForm, codeWanted } from "./CodeForm";
import { OptionsButton } from "./OptionsButton";
import { useReservations } from "./ReservationsProvider";
import { policyOf, type Reservation } from "./reservation";
import { isLateToCancel, type Stage } from "./stage";
import { reservationText } from "./text";

type Props = { reservation: Reservation; stage: Stage };

/** The next step, and the way out. Giving up a seat cannot be undone, so it asks first. */
export function ReservationButtons({ reservation, stage: { next, giveUp, urgent } }: Props) {
  const { run, pending, problem, dismiss } = useAction();
  const { reload } = useReservations();
  const [asking, setAsking] = useState(false);
  const { actions, confirm } = reservationText;
  // A report is answered with the desk's label, whatever the room asks for otherwise.
  const presence = next === "answerReport" ? "SEAT_CODE" : policyOf(reservation).presence;
  const scanned = useScannedCode(presence);
  const wanted = codeWanted(problem, presence);

  async function act(action: Action, code?: string) {
    await run(send(action, reservation.id, code));
    setAsking(false);
    reload();
  }

  if (wanted && next) {
    return (
      <CodeForm kind={wanted} action={actions[next]} onSubmit={(code) => act(next, code)} onBack={dismiss} />
    );
  }
  if (asking && giveUp) {
    return (
      <>
        <Text size="sm" role="alert">
          {isLateToCancel(reservation, Date.now()) ? confirm.lateQuestion : confirm.question}
        </Text>
        <Group key="confirm" grow gap="xs">
          <Button color="danger" loading={pending} onClick={() => act(giveUp)}>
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
      <Group gap="xs" justify="flex-end" wrap="nowrap">
        {next && (
          <Button
            flex={1}
            px="xs"
            variant={urgent ? "filled" : "default"}
            loading={pending}
            onClick={() => act(next, needsPresence(next) ? scanned : undefined)}
          >
            {actions[next]}
          </Button>
        )}
        {giveUp && (
          <Button flex={1} px="xs" variant="default" onClick={() => setAsking(true)}>
            {actions[giveUp]}
          </Button>
        )}
        {reservation.status !== "OFFERED" && <OptionsButton reservation={reservation} />}
      </Group>
    </>
  );
}
