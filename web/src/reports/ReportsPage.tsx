import { Tabs } from "@mantine/core";
import { type Building, usePlaces } from "../forms/places";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Demand } from "./Demand";
import { Filters } from "./Filters";
import { NoShows } from "./NoShows";
import { Overview } from "./Overview";
import { isAskable } from "./range";
import { Seats } from "./Seats";
import { reportText } from "./text";
import { useQuestion, views } from "./useQuestion";

const pages = { overview: Overview, seats: Seats, noShows: NoShows, demand: Demand };

function Reports({ buildings }: { buildings: Building[] }) {
  const question = useQuestion(buildings);
  const { view, scope, change } = question;
  const Shown = pages[view];
  return (
    <>
      <Filters question={question} />
      <Tabs value={view} onChange={(view) => change({ view: view ?? undefined })}>
        <Tabs.List>
          {views.map((view) => (
            <Tabs.Tab key={view} value={view} px="sm">
              {reportText.views[view]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={view} pt="sm">
          {/* The key keeps one question's figures from standing under another's dates. */}
          {isAskable(scope) && <Shown key={JSON.stringify(scope)} question={question} />}
        </Tabs.Panel>
      </Tabs>
    </>
  );
}

export function ReportsPage() {
  return (
    <Page title={reportText.title} intro={reportText.intro}>
      <Loaded load={usePlaces()}>{({ buildings }) => <Reports buildings={buildings} />}</Loaded>
    </Page>
  );
}
