import { Box, Button, type ButtonProps } from "@mantine/core";
import { type Answer, useAction } from "../api/useAction";
import { ProblemAlert } from "../ui/ProblemAlert";
import { useRound } from "./useRound";

type Props = ButtonProps & { send: () => PromiseLike<Answer> };

/** Acts at one press. It stands in a row that wraps, and a refusal takes the line below. */
export function ActionButton({ send, ...button }: Props) {
  const { refresh } = useRound();
  const { run, pending, problem } = useAction();
  return (
    <>
      <Button size="xs" {...button} loading={pending} onClick={() => run(send()).then(refresh)} />
      {problem && (
        <Box w="100%" ta="start" style={{ order: 1 }}>
          <ProblemAlert problem={problem} />
        </Box>
      )}
    </>
  );
}
