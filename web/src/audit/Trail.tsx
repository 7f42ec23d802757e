import { Text } from "@mantine/core";
import { personName } from "../forms/PersonSelect";
import { PersonLink } from "../records/links";
import classes from "../records/Records.module.css";
import { timestamp } from "../time/zone";
import { describeEntry, type Entry } from "./entry";
import { auditText } from "./text";

type Props = { entries: Entry[]; zone: string; ofManyPeople?: boolean };

/** Entries of the log down a line. Whoever acted is named unless it is the person concerned. */
export function Trail({ entries, zone, ofManyPeople }: Props) {
  return (
    <ol className={classes.timeline}>
      {entries.map((entry) => {
        const { id, at, actor, user, reason } = entry;
        return (
          <li key={id}>
            <Text size="sm" fw={550}>
              {describeEntry(entry)}
            </Text>
            {ofManyPeople && user && <PersonLink person={user} />}
            {reason && (
              <Text size="sm" className={classes.words}>
                {reason}
              </Text>
            )}
            <Text size="xs" c="dimmed">
              {timestamp(at, zone)}
              {actor && actor.id !== user?.id && ` · ${auditText.by(personName(actor))}`}
            </Text>
          </li>
        );
      })}
    </ol>
  );
}
