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
      send={({ startsAt, ...terms }) =>
        client.mutation(UpdateClosure, {
          input: { id: closure.id, ...terms, startsAt: begun ? undefined : startsAt },
        })
      }
    />
  );
}
