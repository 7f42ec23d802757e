import { Title } from "@mantine/core";
import { useId } from "react";
import { DrawEntryCard } from "../draw/DrawEntryCard";
import { useLiveQuery } from "../live/useLiveQuery";
import { ProblemAlert } from "../ui/ProblemAlert";
import classes from "./Queues.module.css";
import { QueueNews, QueuesQuery } from "./queues";
import { waitlistText } from "./text";
import { WaitlistCard } from "./WaitlistCard";

/** The reader's places on waitlists and entries in draws, or nothing if there are none. */
export function MyQueues() {
  const heading = useId();
  const { data, problem, reload } = useLiveQuery(QueuesQuery, QueueNews);
  const { waitlist = [], drawEntries = [] } = data?.viewer ?? {};
  if (waitlist.length + drawEntries.length === 0) return <ProblemAlert problem={problem} />;

  return (
    <section aria-labelledby={heading}>
      <Title id={heading} order={2} size="h5" mb="sm">
        {waitlistText.queues}
      </Title>
      <div className={classes.cards}>
        {waitlist.map((entry) => (
          <WaitlistCard key={entry.id} entry={entry} onChange={reload} />
        ))}
        {drawEntries.map((entry) => (
          <DrawEntryCard key={entry.pseudonym} entry={entry} onChange={reload} />
        ))}
      </div>
    </section>
  );
}
