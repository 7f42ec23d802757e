import { Text } from "@mantine/core";
import { DrawProof } from "../../draw/DrawProof";
import { timestamp } from "../../time/zone";
import { Card } from "../../ui/Card";
import { ProblemAlert } from "../../ui/ProblemAlert";
import { RankedList } from "../RankedList";
import type { Round } from "../round";
import { topicsText } from "../text";
import { useRound } from "../useRound";
import type { SavedOrder } from "../useSavedOrder";
import { studentText } from "./text";

type Props = { choices: SavedOrder<Round["choices"][number]>; editable: boolean };

export function MyChoices({ choices: { items, change, problem, isSaving }, editable }: Props) {
  const { round } = useRound();
  const words = studentText.choices;
  return (
    <Card title={words.title} hint={hint(round)}>
      {items.length > 0 ? (
        <RankedList
          name={words.title}
          items={items}
          describe={({ title, supervisor }) => ({
            name: title,
            detail: supervisor.name ?? topicsText.erased,
          })}
          onChange={editable ? change : undefined}
        />
      ) : (
        <Text size="sm">{editable ? words.empty(round.maxChoices) : words.none}</Text>
      )}
      <ProblemAlert problem={problem} />
      {editable && items.length > 0 && (
        <Text role="status" size="xs" c="dimmed">
          {isSaving ? topicsText.ranking.saving : words.saved(items.length, round.maxChoices)}
        </Text>
      )}
      <DrawProof seedHash={round.seedHash} seed={round.seed} recipe={words.recipe} />
    </Card>
  );
}

function hint({ phase, method, timeZone, chooseAt, reviewAt, publishAt }: Round) {
  const words = studentText.choices;
  if (method) return words.allocated(topicsText.methods[method]);
  if (phase === "CHOOSING") return words.until(timestamp(reviewAt, timeZone));
  if (phase === "UPCOMING" || phase === "PROPOSING") return words.from(timestamp(chooseAt, timeZone));
  return words.waiting(timestamp(publishAt, timeZone));
}
