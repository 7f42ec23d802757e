import { Tabs } from "@mantine/core";
import { type ComponentType, useMemo, useState } from "react";
import { useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useViewer } from "../account/viewer";
import { useIdInAddress } from "../address/useIdInAddress";
import { graphql } from "../api/graphql";
import { useLatest } from "../api/useLatest";
import { NoSuchPage } from "../app/NoSuchPage";
import { useFeed } from "../live/useFeed";
import { Loaded } from "../ui/Loaded";
import { lazyPage } from "../ui/lazy";
import { Page } from "../ui/Page";
import { Browse } from "./Browse";
import { type Round, RoundFields, roundAddress } from "./round";
import { Timeline } from "./Timeline";
import classes from "./Topics.module.css";
import { topicsText } from "./text";
import { RoundContext, useReloadOn } from "./useRound";

const RoundQuery = graphql(
  `
    query Round($id: ID!) {
      round(id: $id) {
        ...RoundFields
      }
    }
  `,
  [RoundFields],
);

const RoundChanged = graphql(
  `
    subscription RoundChanged($id: ID!) {
      roundChanged(roundId: $id) {
        ...RoundFields
      }
    }
  `,
  [RoundFields],
);

const views = {
  overview: lazyPage(() => import("./admin/Overview"), "Overview"),
  mine: lazyPage(() => import("./supervise/Supervise"), "Supervise"),
  browse: Browse,
  supervisors: lazyPage(() => import("./admin/Supervisors"), "Supervisors"),
  students: lazyPage(() => import("./admin/Students"), "Students"),
  files: lazyPage(() => import("./admin/Files"), "Files"),
} satisfies Record<string, ComponentType>;

type Part = keyof typeof views;

export function RoundPage() {
  const id = useIdInAddress();
  const { part } = useParams();
  return <LiveRound key={id} id={id} part={part} />;
}

function LiveRound({ id, part }: { id: string; part: string | undefined }) {
  const variables = useMemo(() => ({ id }), [id]);
  const load = useLatest(RoundQuery, variables);
  const [pushed, setPushed] = useState<Round>();
  useFeed({ subscription: RoundChanged, variables, onData: (data) => setPushed(data.roundChanged) });
  useReloadOn(load.data, () => setPushed(undefined));

  return (
    <Loaded load={load}>
      {({ round }) =>
        round ? <RoundView round={pushed ?? round} part={part} refresh={load.reload} /> : <NoSuchPage />
      }
    </Loaded>
  );
}

function RoundView({
  round,
  part,
  refresh,
}: {
  round: Round;
  part: string | undefined;
  refresh: () => void;
}) {
  const isAdmin = useViewer().role === "ADMIN";
  const parts = (Object.keys(views) as Part[]).filter(
    (each) => each === "browse" || (each === "mine" ? round.supervisor : isAdmin),
  );
  const shown = parts.find((each) => each === part) ?? parts[0] ?? "browse";
  const View = views[shown];
  const view = <View />;

  return (
    <RoundContext value={{ round, isAdmin, refresh }}>
      <Page
        title={round.name}
        intro={topicsText.kindHints[round.kind]}
        back={isAdmin ? { href: "/topics", name: topicsText.rounds.all } : undefined}
      >
        <Timeline round={round} />
        {parts.length === 1 ? (
          view
        ) : (
          <Tabs
            value={shown}
            onChange={(next) => navigate(roundAddress(round.id, next ?? ""), { replace: true })}
          >
            <Tabs.List className={classes.parts}>
              {parts.map((each) => (
                <Tabs.Tab key={each} value={each}>
                  {topicsText.parts[each]}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            <Tabs.Panel value={shown} pt="lg">
              {view}
            </Tabs.Panel>
          </Tabs>
        )}
      </Page>
    </RoundContext>
  );
}
