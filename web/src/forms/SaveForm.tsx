import { Button, Group, Stack, Text } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { type Answer, useAction } from "../api/useAction";
import { text } from "../text";
import { ProblemAlert } from "../ui/ProblemAlert";
import { fieldText } from "./fieldText";
import classes from "./Settings.module.css";
import { useBlame } from "./useBlame";

type Props<Values> = {
  form: UseFormReturnType<Values>;
  /** Gets only what was changed, so that what someone else changed meanwhile stays. */
  send: (changes: Partial<Values>) => PromiseLike<Answer>;
  onSaved?: () => void;
  /** For a form longer than the screen: from the first change, its button stays in sight. */
  long?: boolean;
  children: ReactNode;
};

/** A form that stays on the page, and says whether what it shows is saved. */
export function SaveForm<Values extends object>({ form, send, onSaved, long, children }: Props<Values>) {
  const { run, pending, problem } = useAction();
  const unblamed = useBlame(form, problem);
  const [saved, setSaved] = useState<Values>();
  const [first] = useState(form.values);
  const before = new Map(Object.entries(saved ?? first));
  const changed = (values: Values) =>
    Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
  const unsaved = changed(form.values).length > 0;

  async function save(values: Values) {
    if (!(await run(send(Object.fromEntries(changed(values)) as Partial<Values>)))) return;
    setSaved(values);
    onSaved?.();
  }

  return (
    <form onSubmit={form.onSubmit(save)}>
      <Stack gap={long ? "lg" : "md"}>
        {children}
        <Stack gap="xs" className={long && (unsaved || saved || problem) ? classes.bar : undefined}>
          <ProblemAlert problem={unblamed} />
          <Group justify="flex-end">
            <Text role="status" size="sm" c="dimmed">
              {unsaved ? fieldText.unsaved : saved && !problem && !pending && text.saved}
            </Text>
            <Button type="submit" loading={pending}>
              {text.save}
            </Button>
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}
