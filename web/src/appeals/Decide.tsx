import { client } from "../api/client";
import { ReasonButton } from "../forms/ReasonButton";
import { type ViolationKind, violationNames } from "../reservations/names";
import { Revoke, Uphold } from "./mutations";
import { appealsText } from "./text";

type Props = { violation: { id: string; kind: ViolationKind }; appealed: boolean; onDone: () => void };

/** Any violation can be revoked, and one under appeal also upheld. */
export function Decide({ violation: { id, kind }, appealed, onDone }: Props) {
  const common = { subject: violationNames[kind], onDone };
  return (
    <>
      <ReasonButton
        {...common}
        words={appealsText.revoke}
        send={(reason) => client.mutation(Revoke, { input: { id, reason } })}
      />
      {appealed && (
        <ReasonButton
          {...common}
          danger
          words={appealsText.uphold}
          send={(reason) => client.mutation(Uphold, { input: { id, reason } })}
        />
      )}
    </>
  );
}
