import { Group, Tabs, TextInput } from "@mantine/core";
import { useState } from "react";
import { useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { deskText } from "../desk/text";
import { Card } from "../ui/Card";
import { Page } from "../ui/Page";
import { Downloads } from "./Downloads";
import { imports } from "./imports";
import { transferText } from "./text";

const lists = ["seats", "users", "closures", "reservations"] as const;

export function TransferPage() {
  const wanted = useParams().list;
  const list = lists.find((each) => each === wanted) ?? "seats";
  const Import = imports[list];
  return (
    <Page narrow title={deskText.sections.transfer} intro={transferText.intro}>
      <Tabs value={list} onChange={(next) => navigate(`/staff/files/${next}`, { replace: true })}>
        <Tabs.List>
          {lists.map((each) => (
            <Tabs.Tab key={each} value={each}>
              {transferText.lists[each].name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={list} pt="lg" display="grid" style={{ gap: 20, gridTemplateColumns: "100%" }}>
          <Card title={transferText.import} hint={transferText.lists[list].columns}>
            <Import />
          </Card>
          <ExportCard list={list} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

function ExportCard({ list }: { list: (typeof lists)[number] }) {
  const [days, setDays] = useState({ from: "", to: "" });
  const dated = list === "reservations";
  return (
    <Card title={transferText.export} hint={transferText.exportHint}>
      {dated && (
        <Group grow>
          {(["from", "to"] as const).map((end) => (
            <TextInput
              key={end}
              type="date"
              label={transferText[end]}
              value={days[end]}
              onChange={({ target }) => setDays({ ...days, [end]: target.value })}
            />
          ))}
        </Group>
      )}
      <Downloads url={`/files/${list}`} name={transferText.exportAs} options={dated ? days : {}} />
      <Downloads url={`/files/${list}`} name={transferText.templateAs} options={{ template: true }} />
    </Card>
  );
}
