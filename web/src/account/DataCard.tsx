import { Group } from "@mantine/core";
import { useState } from "react";
import type { Problem } from "../api/problem";
import { Card } from "../ui/Card";
import { ProblemAlert } from "../ui/ProblemAlert";
import { DownloadDataButton } from "./DownloadDataButton";
import { settingsText } from "./settingsText";
import { useViewer } from "./viewer";

export function DataCard() {
  const [problem, setProblem] = useState<Problem>();
  return (
    <Card title={settingsText.data} hint={settingsText.dataHint}>
      <ProblemAlert problem={problem} />
      <Group>
        <DownloadDataButton
          name={settingsText.download}
          personId={useViewer().id}
          file="carrel-my-data.json"
          onProblem={setProblem}
        />
      </Group>
    </Card>
  );
}
