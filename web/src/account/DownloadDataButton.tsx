import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { describeFailure, type Problem } from "../api/problem";
import { download } from "../ui/download";

const PersonalDataQuery = graphql(`
  query PersonalData($id: ID!) {
    node(id: $id) {
      __typename
      ... on User {
        dataExport
      }
    }
  }
`);

type Props = {
  name: string;
  personId: string;
  file: string;
  onProblem: (problem: Problem | undefined) => void;
};

/** Saves all that is stored about a person. */
export function DownloadDataButton({ name, personId, file, onProblem }: Props) {
  const [pending, setPending] = useState(false);

  async function save() {
    setPending(true);
    const { data, error } = await client.query(PersonalDataQuery, { id: personId });
    setPending(false);
    onProblem(error && describeFailure(error));
    const json = data?.node?.__typename === "User" && data.node.dataExport;
    if (json) download(file, new Blob([json], { type: "application/json" }));
  }

  return (
    <Button variant="default" leftSection={<IconDownload size={18} />} loading={pending} onClick={save}>
      {name}
    </Button>
  );
}
