import { client } from "../api/client";
import { toWallClock } from "../forms/wallClock";
import { text } from "../text";
import { ClosureForm } from "./ClosureForm";
import { type Closure, closureZone, isOpenEnded, placeName, stateOf, targetOf } from "./closure";
import { UpdateClosure } from "./mutations";
import { closuresText } from "./text";

type Props = { closure: Closure; onDone: () => void; onClose: () => void };

export function EditClosureDialog({ closure, ...dialog }: Props) {
  const zone = closureZone(closure);
  const begun = stateOf(closure, Date.now()) !== "planned";
  const openEnded = isOpenEnded(closure);
  const wall = (instant: string) => toWallClock(Date.parse(instant), zone);
  // A wall clock drops the seconds, and cannot tell the two passes of a repeated hour apart.
  const ifChanged = <Typed extends string | undefined>(typed: Typed, stored: string) =>
    typed && wall(typed) === wall(stored) ? undefined : typed;
  return (
    <ClosureForm
      {...dialog}
      title={`${closuresText.edit} · ${placeName(closure)}`}
      intro={closuresText.editIntro}
      submit={text.save}
      target={targetOf(closure)}
      zone={zone}
      initial={{
        start: wall(closure.startsAt),
        end: openEnded ? "" : wall(closure.endsAt),
        reason: closure.reason,
      }}
      begun={begun}
      openEnded={openEnded}
      send={({ startsAt, endsAt, ...terms }) =>
        client.mutation(UpdateClosure, {
          input: {
            id: closure.id,
            ...terms,
            startsAt: begun ? undefined : ifChanged(startsAt, closure.startsAt),
            endsAt: ifChanged(endsAt, closure.endsAt),
          },
        })
      }
    />
  );
}
