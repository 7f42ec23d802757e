import { Button, Text } from "@mantine/core";
import { CodeForm, codeWanted } from "../reservations/CodeForm";
import type { Search } from "../room/useSearch";
import { Refused } from "./Refused";
import { type Attempt, useTaking } from "./useTaking";

type Props = {
  search: Search;
  action: string;
  /** Shown in place of the button. */
  whyNot: string | undefined;
  send: (code?: string) => Attempt;
  onDone: () => void;
};

/** Takes a seat in a way that may need proof of being there, and asks for the code if so. */
export function TakeButton({ search, action, whyNot, send, onDone }: Props) {
  const { take, pending, problem, refusal, dismiss } = useTaking(onDone);
  const wanted = codeWanted(problem, search.terms?.presence ?? "NONE");

  if (wanted) {
    return <CodeForm kind={wanted} action={action} onSubmit={(code) => take(send(code))} onBack={dismiss} />;
  }
  return (
    <>
      <Refused search={search} problem={problem} refusal={refusal} />
      {whyNot && !pending ? (
        <Text size="sm">{whyNot}</Text>
      ) : (
        <Button size="md" loading={pending} onClick={() => take(send())}>
          {action}
        </Button>
      )}
    </>
  );
}
