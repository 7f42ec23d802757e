import { Alert } from "@mantine/core";
import { IconAlertCircle } from "@tabler/icons-react";
import type { Problem } from "../api/problem";

export function ProblemAlert({ problem }: { problem: Problem | undefined }) {
  if (!problem) return null;
  return (
    <Alert color="danger" icon={<IconAlertCircle />} title={problem.title} p="sm">
      <span style={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>{problem.detail}</span>
    </Alert>
  );
}
