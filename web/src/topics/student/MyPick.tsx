import { Group, Text } from "@mantine/core";
import { client } from "../../api/client";
import { DialogButton } from "../../forms/DialogButton";
import { FormDialog } from "../../forms/FormDialog";
import { timestamp } from "../../time/zone";
import { Card } from "../../ui/Card";
import { PickWithdraw } from "../mutations";
import { PickTag } from "../PickTag";
import { isLive, type Round } from "../round";
import classes from "../Topics.module.css";
import { topicsText } from "../text";
import { useRound } from "../useRound";
import { studentText } from "./text";

const words = studentText.mine;

/** The student's topic, or how they can come by one. */
export function MyPick() {
  const { round, refresh } = useRound();
  const { pick } = round;
  return (
    <Card title={words.title} actions={pick && <PickTag status={pick.status} />}>
      {pick?.topic && (
        <div className={classes.words}>
          <Text fw={600}>{pick.topic.title}</Text>
          <Text size="sm" c="dimmed">
            {[pick.topic.supervisor.name, pick.rank && studentText.choice(pick.rank)]
              .filter(Boolean)
              .join(" · ")}
          </Text>
        </div>
      )}
      {pick?.reason && (
        <Text size="sm" className={classes.words}>
          {topicsText.reason(pick.reason)}
        </Text>
      )}
      {!isLive(pick?.status) && <Text size="sm">{wayForward(round)}</Text>}
      {pick?.deadline && (
        <>
          <Text size="sm">
            {(round.confirmUnanswered ? words.confirmedAt : words.expiresAt)(
              timestamp(pick.deadline, round.timeZone),
            )}
          </Text>
          <Group>
            <DialogButton
              name={words.withdraw}
              size="xs"
              dialog={(close) => (
                <FormDialog
                  title={words.withdrawQuestion}
                  intro={words.withdrawHint}
                  submit={words.withdraw}
                  danger
                  send={() => client.mutation(PickWithdraw, { input: { id: pick.id } })}
                  onDone={refresh}
                  onClose={close}
                />
              )}
            />
          </Group>
        </>
      )}
    </Card>
  );
}

function wayForward(round: Round): string {
  const at = (instant: string) => timestamp(instant, round.timeZone);
  if (round.phase === "CLOSED") return words.over;
  if (round.kind === "RANKED" && !round.method) return words.awaitAllocation;
  if (round.phase === "PUBLISHING") return words.leftoversUntil(at(round.closesAt));
  if (round.phase === "REVIEWING") return words.leftoversFrom(at(round.publishAt));
  return round.phase === "CHOOSING" ? words.until(at(round.reviewAt)) : words.from(at(round.chooseAt));
}
