import { Button, Group } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { describeFailure, type Problem } from "../api/problem";
import { Card } from "../ui/Card";
import { download } from "../ui/download";
import { ProblemAlert } from "../ui/ProblemAlert";
import { settingsText } from "./settingsText";

const MyDataQuery = graphql(`
  query MyData {
    viewer {
      dataExport
    }
  }
`);

export function DataCard() {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem>();

  async function save() {
    setPending(true);
    const { data, error } = await client.query(MyDataQuery, {});
    setPending(false);
    setProblem(error && describeFailure(error));
    const json = data?.viewer?.dataExport;
    if (json) download("carrel-my-data.json", new Blob([json], { type: "application/json" }));
  }

  return (
    <Card title={settingsText.data} hint={settingsText.dataHint}>
      <ProblemAlert problem={problem} />
      <Group>
        <Button variant="default" leftSection={<IconDownload size={18} />} loading={pending} onClick={save}>
          {settingsText.download}
        </Button>
      </Group>
    </Card>
  );
}
