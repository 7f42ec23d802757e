import { Anchor } from "@mantine/core";
import { IconSchool } from "@tabler/icons-react";
import { Link, Redirect } from "wouter";
import { useViewer } from "../account/viewer";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { DialogButton } from "../forms/DialogButton";
import { DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { RoundDialog } from "./admin/RoundDialog";
import { roundAddress } from "./round";
import { PhaseTag } from "./Timeline";
import { topicsText } from "./text";

const RoundsQuery = graphql(`
  query Rounds {
    rounds {
      id
      name
      kind
      phase
    }
  }
`);

export function RoundsPage() {
  const load = useLoad(RoundsQuery, {});
  const isAdmin = useViewer().role === "ADMIN";
  const words = topicsText.rounds;
  const [only, ...others] = load.data?.rounds ?? [];
  if (!isAdmin && only && others.length === 0) return <Redirect to={roundAddress(only.id)} replace />;

  const add = isAdmin && (
    <DialogButton name={words.add} variant="filled" dialog={(close) => <RoundDialog onClose={close} />} />
  );
  return (
    <Page title={words.title} actions={add}>
      <Loaded load={load}>
        {({ rounds }) =>
          rounds.length === 0 ? (
            <Empty
              icon={IconSchool}
              title={words.none}
              hint={isAdmin ? words.noneForAdmin : words.noneHint}
            />
          ) : (
            <DataTable
              name={words.title}
              rows={rounds}
              columns={[
                {
                  name: words.round,
                  cell: ({ id, name }) => (
                    <Anchor component={Link} href={roundAddress(id)} inherit fw={550}>
                      {name}
                    </Anchor>
                  ),
                },
                { name: words.kind, cell: ({ kind }) => topicsText.kinds[kind] },
                { name: words.phase, cell: ({ phase }) => <PhaseTag phase={phase} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
