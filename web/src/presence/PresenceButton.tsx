import { Button, type ButtonProps } from "@mantine/core";
import type { Presence } from "../api/graphql";
import { type Answer, useAction } from "../api/useAction";
import { CodeForm, codeWanted } from "../reservations/CodeForm";
import { useReservations } from "../reservations/ReservationsProvider";
import { ProblemAlert } from "../ui/ProblemAlert";
import { useScannedCode } from "./scanned";

type Props = Pick<ButtonProps, "variant"> & {
  presence: Presence;
  send: (code?: string) => PromiseLike<Answer>;
  onDone?: () => void;
  children: string;
};

/** An action that may need proof of being there. It uses a scanned code, and failing that asks for one. */
export function PresenceButton({ presence, send, onDone, variant, children }: Props) {
  const { run, pending, problem, dismiss } = useAction();
  const { reload } = useReservations();
  const scanned = useScannedCode(presence);
  const wanted = codeWanted(problem, presence);

  async function act(code: string | undefined) {
    const done = await run(send(code));
    reload();
    if (done) onDone?.();
  }

  if (wanted) return <CodeForm kind={wanted} action={children} onSubmit={act} onBack={dismiss} />;
  return (
    <>
      <ProblemAlert problem={problem} />
      <Button size="md" variant={variant} loading={pending} onClick={() => act(scanned)}>
        {children}
      </Button>
    </>
  );
}
