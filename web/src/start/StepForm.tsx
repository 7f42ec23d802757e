import { Button, Group, Stack } from "@mantine/core";
import type { ReactNode, SubmitEvent } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { type Answer, useAction } from "../api/useAction";
import { type Fields, useBlame } from "../forms/useBlame";
import { Card } from "../ui/Card";
import { ProblemAlert } from "../ui/ProblemAlert";
import { type Step, stepAddress, steps } from "./steps";
import { startText } from "./text";

type Props = {
  step: Exclude<Step, "done">;
  draft: { form: Fields; forget: () => void };
  /** Left out where there is nothing to save. */
  send?: () => PromiseLike<Answer>;
  /** Runs after a failure, since the server may have saved something all the same. */
  reload: () => void;
  children: ReactNode;
};

export function StepForm({ step, draft, send, reload, children }: Props) {
  const { run, pending, problem } = useAction();
  const unblamed = useBlame(draft.form, problem);
  const [before, after] = [-1, 1].map((way) => steps[steps.indexOf(step) + way]);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (send && !(await run(send()))) return reload();
    draft.forget();
    navigate(stepAddress(after ?? "done"));
  }

  return (
    <Card title={startText[step].title} hint={startText[step].hint}>
      <form onSubmit={submit}>
        <Stack>
          {children}
          <ProblemAlert problem={unblamed} />
          <Group justify={before ? "space-between" : "flex-end"}>
            {before && (
              <Button component={Link} href={stepAddress(before)} variant="default">
                {startText.back}
              </Button>
            )}
            <Button type="submit" loading={pending}>
              {after ? startText.next : startText.presence.finish}
            </Button>
          </Group>
        </Stack>
      </form>
    </Card>
  );
}
