import { Button } from "@mantine/core";
import { IconCloudOff } from "@tabler/icons-react";
import type { Problem } from "../api/problem";
import { text } from "../text";
import { Empty } from "./Empty";

export function LoadFailure({ problem, onRetry }: { problem: Problem; onRetry: () => void }) {
  return (
    <div role="alert">
      <Empty icon={IconCloudOff} title={problem.title} hint={problem.detail}>
        <Button variant="default" onClick={() => onRetry()}>
          {text.tryAgain}
        </Button>
      </Empty>
    </div>
  );
}
