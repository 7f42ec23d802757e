import { Text, Textarea } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import type { Answer } from "../api/useAction";
import { type DialogProps, FormDialog } from "../forms/FormDialog";
import { instantIn } from "../forms/wallClock";
import { Part } from "../records/Part";
import { PeriodFields, type WallPeriod } from "../records/PeriodFields";
import { text } from "../text";
import type { Target } from "./closure";
import { Preview } from "./Preview";
import { closuresText } from "./text";

type Terms = { startsAt: string | undefined; endsAt: string | undefined; reason: string };

type Props = DialogProps & {
  target: Target | undefined;
  zone: string;
  initial: WallPeriod & { reason: string };
  begun?: boolean;
  openEnded?: boolean;
  send: (terms: Terms) => PromiseLike<Answer>;
};

/** A closure's period and reason, above whom it would affect. */
export function ClosureForm({ target, zone, initial, begun, openEnded, send, children, ...dialog }: Props) {
  const [period, setPeriod] = useState<WallPeriod>(initial);
  const [reason, setReason] = useInputState(initial.reason);
  const [startsAt, endsAt] = [instantIn(period.start, zone), instantIn(period.end, zone)];
  const asked = target && startsAt && endsAt && { ...target, startsAt, endsAt };

  return (
    <FormDialog {...dialog} send={() => send({ startsAt, endsAt, reason })}>
      {children}
      <PeriodFields
        zone={zone}
        value={period}
        onChange={setPeriod}
        startFixed={begun}
        optional={openEnded ? "end" : undefined}
        hint={openEnded ? closuresText.openEnd : undefined}
      />
      <Textarea
        label={text.reason}
        description={closuresText.reasonHint}
        required
        value={reason}
        onChange={setReason}
      />
      <Part title={closuresText.preview}>
        {asked ? (
          <Preview key={JSON.stringify(asked)} closure={asked} />
        ) : (
          <Text size="sm">{closuresText.previewHint}</Text>
        )}
      </Part>
    </FormDialog>
  );
}
