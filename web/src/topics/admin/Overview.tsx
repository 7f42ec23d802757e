import { Group, Stack } from "@mantine/core";
import { navigate } from "wouter/use-browser-location";
import { client } from "../../api/client";
import { graphql } from "../../api/graphql";
import { DeleteButton } from "../../forms/DeleteButton";
import { DialogButton } from "../../forms/DialogButton";
import { FormDialog } from "../../forms/FormDialog";
import { Card } from "../../ui/Card";
import { Loaded } from "../../ui/Loaded";
import { RoundAdvance, RoundDelete } from "../mutations";
import { isUnallocated, windows } from "../round";
import classes from "../Topics.module.css";
import { topicsText } from "../text";
import { useRound, useRoundQuery } from "../useRound";
import { Allocation } from "./Allocation";
import { RoundDialog } from "./RoundDialog";
import { adminText } from "./text";

const OverviewQuery = graphql(`
  query RoundOverview($id: ID!) {
    round(id: $id) {
      eligibility
      tally {
        supervisors
        topics
        places
        listed
        pending
        confirmed
        unplaced
      }
    }
  }
`);

export function Overview() {
  const { round, refresh } = useRound();
  const { id } = round;
  const load = useRoundQuery(OverviewQuery, round);
  const words = adminText.overview;
  const figures = isUnallocated(round)
    ? (["supervisors", "topics", "places", "listed", "confirmed"] as const)
    : (["supervisors", "topics", "places", "pending", "confirmed", "unplaced"] as const);

  return (
    <Loaded load={load}>
      {({ round: read }) => (
        <Stack gap="lg">
          <Card
            title={words.title}
            hint={round.method ? words.published(topicsText.methods[round.method]) : undefined}
            actions={
              <>
                <AdvanceButton />
                <DialogButton
                  name={adminText.settings.title}
                  dialog={(close) => (
                    <RoundDialog
                      round={{ ...round, eligibility: read?.eligibility ?? null }}
                      onDone={refresh}
                      onClose={close}
                    />
                  )}
                />
              </>
            }
          >
            <dl className={classes.figures}>
              {figures.map((name) => (
                <div key={name}>
                  <dt>{words.figures[name]}</dt>
                  <dd>{read?.tally?.[name]}</dd>
                </div>
              ))}
            </dl>
          </Card>
          {isUnallocated(round) && Boolean(read?.tally?.listed) && <Allocation />}
          <Group>
            <DeleteButton
              name={words.delete}
              question={words.deleteQuestion(round.name)}
              hint={words.deleteHint}
              send={() => client.mutation(RoundDelete, { input: { id } })}
              onDone={() => navigate("/topics")}
            />
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}

function AdvanceButton() {
  const { round, refresh } = useRound();
  const phase = windows[windows.findIndex((each) => each.phase === round.phase) + 1]?.phase;
  if (!phase) return null;
  const { name, intro } = adminText.advance[phase];
  return (
    <DialogButton
      // An open dialog must not turn into the next phase's.
      key={phase}
      name={name}
      dialog={(close) => (
        <FormDialog
          title={name}
          intro={intro}
          submit={name}
          send={() => client.mutation(RoundAdvance, { input: { id: round.id, phase } })}
          onDone={refresh}
          onClose={close}
        />
      )}
    />
  );
}
