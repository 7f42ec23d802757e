import { ActionIcon, Checkbox, Fieldset, Group, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { IconPlus } from "@tabler/icons-react";
import type { SubmitEvent } from "react";
import type { Bench } from "../bench";
import { MAX_TEXT, type Seat } from "../model/plan";
import { editorText } from "../text";

/** Each feature is set by itself, so that giving power to a block leaves its window seats theirs. */
export function Features({ bench: { draft, dispatch }, seats }: { bench: Bench; seats: Seat[] }) {
  const [typed, setTyped] = useInputState("");
  const known = [...draft.stored.plan.seats, ...draft.plan.seats].flatMap(({ features }) => features);

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim()) dispatch({ type: "feature", name: typed.trim(), offered: true });
    setTyped("");
  }

  return (
    <Fieldset
      variant="unstyled"
      mx={0}
      legend={editorText.features}
      styles={{ legend: { marginBottom: 4, fontWeight: 600 } }}
    >
      <Group gap="xs" mb={known.length > 0 ? "xs" : 0}>
        {[...new Set(known)].sort().map((name) => {
          const count = seats.filter(({ features }) => features.includes(name)).length;
          return (
            <Checkbox
              key={name}
              label={name}
              checked={count === seats.length}
              indeterminate={count > 0 && count < seats.length}
              onChange={() => dispatch({ type: "feature", name, offered: count < seats.length })}
            />
          );
        })}
      </Group>
      <form onSubmit={add}>
        <TextInput
          aria-label={editorText.newFeature}
          placeholder={editorText.newFeature}
          maxLength={MAX_TEXT}
          value={typed}
          onChange={setTyped}
          rightSection={
            <ActionIcon type="submit" variant="subtle" aria-label={editorText.addFeature}>
              <IconPlus size={18} />
            </ActionIcon>
          }
        />
      </form>
    </Fieldset>
  );
}
