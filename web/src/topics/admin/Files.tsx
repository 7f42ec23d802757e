import { NativeSelect, SimpleGrid, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { Downloads } from "../../transfer/Downloads";
import { ImportForm } from "../../transfer/ImportForm";
import { transferText } from "../../transfer/text";
import { Card } from "../../ui/Card";
import { useRound } from "../useRound";
import { adminText } from "./text";

const allLists = ["supervisors", "topics", "preferences", "supervisor_rankings"] as const;

export function Files() {
  const { round, refresh } = useRound();
  const lists = round.kind === "RANKED" ? allLists : allLists.slice(0, 2);
  const [list, setList] = useState<(typeof allLists)[number]>("supervisors");
  const folder = `/files/rounds/${encodeURIComponent(round.id)}`;
  const words = adminText.files;

  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: "start" }}>
      <Card title={transferText.import} hint={words.importHint}>
        <NativeSelect
          label={words.list}
          description={words.columns[list]}
          inputWrapperOrder={["label", "input", "description"]}
          data={lists.map((value) => ({ value, label: transferText.kinds[value] }))}
          value={list}
          onChange={({ target }) => setList(lists[target.selectedIndex] ?? list)}
        />
        <ImportForm key={list} url={`${folder}/${list}`} onImported={refresh} />
      </Card>
      <Card title={transferText.export} hint={words.exportHint}>
        {(["results", ...lists] as const).map((each) => {
          const name = each === "results" ? words.results : transferText.kinds[each];
          return (
            <Stack key={each} role="group" aria-label={name} gap={4}>
              <Text size="sm" fw={550}>
                {name}
              </Text>
              <Downloads url={`${folder}/${each}`} name={transferText.exportAs} />
            </Stack>
          );
        })}
      </Card>
    </SimpleGrid>
  );
}
