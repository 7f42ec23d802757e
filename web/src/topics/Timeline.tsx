import { Text } from "@mantine/core";
import { browserZone } from "../places/zones";
import { timestamp } from "../time/zone";
import { Tag } from "../ui/Tag";
import { type Round, windows } from "./round";
import classes from "./Timeline.module.css";
import { topicsText } from "./text";

export function PhaseTag({ phase }: { phase: Round["phase"] }) {
  const tone = phase === "UPCOMING" || phase === "CLOSED" ? "plain" : "good";
  return <Tag tone={tone}>{topicsText.phases[phase]}</Tag>;
}

/** The round's windows, and which one it is in. */
export function Timeline({ round }: { round: Round }) {
  const current = windows.findIndex(({ phase }) => phase === round.phase);
  return (
    <div>
      <ol className={classes.timeline} aria-label={topicsText.timeline(round.timeZone)}>
        {windows.map(({ phase, start }, place) => (
          <li
            key={phase}
            aria-current={place === current ? "step" : undefined}
            data-past={place < current || undefined}
          >
            <b>{topicsText.phases[phase]}</b>
            <time dateTime={round[start]}>{timestamp(round[start], round.timeZone)}</time>
          </li>
        ))}
      </ol>
      {round.timeZone !== browserZone() && (
        <Text size="xs" c="dimmed" mt={6}>
          {topicsText.zone(round.timeZone)}
        </Text>
      )}
    </div>
  );
}
