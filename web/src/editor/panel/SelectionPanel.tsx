import { ActionIcon, Group, Stack, TextInput, Title } from "@mantine/core";
import { IconCopy, IconRotateClockwise, IconTrash } from "@tabler/icons-react";
import { text } from "../../text";
import { type Bench, focusCanvas } from "../bench";
import { cornerOf, type Fixture, MAX_TEXT, type Plan } from "../model/plan";
import { nameOf } from "../names";
import { editorText } from "../text";
import { NumberField } from "./NumberField";
import { Renumber } from "./Renumber";
import { SeatFields } from "./SeatFields";

const actions = [
  { type: "duplicate", name: editorText.duplicate, Picture: IconCopy },
  { type: "turn", name: editorText.turn, Picture: IconRotateClockwise },
  { type: "remove", name: text.delete, Picture: IconTrash },
] as const;

function FixtureFields({ bench: { dispatch }, fixture }: { bench: Bench; fixture: Fixture }) {
  return (
    <>
      <TextInput
        label={editorText.words}
        maxLength={MAX_TEXT}
        value={fixture.text ?? ""}
        onChange={({ target }) =>
          dispatch({ type: "changeFixtures", change: { text: target.value || null }, run: "text" })
        }
      />
      <Group grow gap="xs">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={editorText[side]}
            min={0.05}
            value={fixture[side]}
            onChange={(length) => dispatch({ type: "changeFixtures", change: { [side]: length }, run: side })}
          />
        ))}
      </Group>
    </>
  );
}

export function SelectionPanel({ bench, part }: { bench: Bench; part: Plan }) {
  const { dispatch } = bench;
  const { seats, fixtures } = part;
  const corner = cornerOf(part);

  return (
    <Stack gap="sm">
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Title order={2} size="h5" lineClamp={2}>
          {nameOf(part)}
        </Title>
        <ActionIcon.Group>
          {actions.map(({ type, name, Picture }) => (
            <ActionIcon
              key={type}
              variant="default"
              size={36}
              aria-label={name}
              title={name}
              onClick={() => {
                dispatch({ type });
                focusCanvas();
              }}
            >
              <Picture size={18} />
            </ActionIcon>
          ))}
        </ActionIcon.Group>
      </Group>
      {seats.length === 1 && (
        <TextInput
          label={editorText.label}
          maxLength={MAX_TEXT}
          value={seats[0]?.label}
          onChange={({ target }) =>
            dispatch({ type: "changeSeats", change: { label: target.value }, run: "label" })
          }
        />
      )}
      {seats.length > 1 && <Renumber bench={bench} seats={seats} />}
      {seats.length > 0 && <SeatFields bench={bench} seats={seats} />}
      {fixtures[0] && bench.draft.selection.size === 1 && (
        <FixtureFields bench={bench} fixture={fixtures[0]} />
      )}
      <Group grow gap="xs">
        {(["x", "y"] as const).map((axis) => (
          <NumberField
            key={axis}
            label={editorText[axis]}
            value={corner[axis]}
            onChange={(to) =>
              dispatch({ type: "move", by: { x: 0, y: 0, [axis]: to - corner[axis] }, run: axis })
            }
          />
        ))}
      </Group>
    </Stack>
  );
}
