import { Anchor, Checkbox, Group, Text } from "@mantine/core";
import { Link } from "wouter";
import { client } from "../api/client";
import { roomAddresses } from "../desk/addresses";
import { NumberField } from "../forms/NumberField";
import type { SiteRoom } from "../places/site";
import { ImportForm } from "../transfer/ImportForm";
import { Card } from "../ui/Card";
import { useDraft } from "./draft";
import { GridPreview } from "./GridPreview";
import { gridSeats, MAX_COLUMNS, MAX_ROWS } from "./grid";
import { GridSave } from "./mutations";
import { StepForm } from "./StepForm";
import { startText } from "./text";

const words = startText.seats;

type Props = { room: SiteRoom; reload: () => void };

export function SeatsStep({ room, reload }: Props) {
  const draft = useDraft(`seats ${room.id}`, { rows: 4, columns: 6, replace: false });
  const { form } = draft;
  const seats = gridSeats(form.values.rows, form.values.columns);
  // Saving a grid replaces the plan, so seats that were drawn or imported go only on request.
  const lays = room.seatCount === 0 || form.values.replace;
  const send = () =>
    client.mutation(GridSave, { input: { roomId: room.id, planVersion: room.planVersion, seats } });

  return (
    <>
      <StepForm step="seats" draft={draft} send={lays ? send : undefined} reload={reload}>
        {room.seatCount > 0 && (
          <>
            <Text fw={600}>{words.present(room.seatCount)}</Text>
            <Checkbox
              label={words.replace}
              description={words.replaceHint}
              {...form.getInputProps("replace", { type: "checkbox" })}
            />
          </>
        )}
        {lays && (
          <>
            <Group grow>
              <NumberField label={words.rows} min={1} max={MAX_ROWS} {...form.getInputProps("rows")} />
              <NumberField
                label={words.columns}
                min={1}
                max={MAX_COLUMNS}
                {...form.getInputProps("columns")}
              />
            </Group>
            <GridPreview seats={seats} />
          </>
        )}
      </StepForm>
      <OtherWays room={room} reload={reload} />
    </>
  );
}

function OtherWays({ room, reload }: Props) {
  return (
    <Card title={words.others}>
      <div>
        <Anchor component={Link} href={roomAddresses(room.id).plan} size="sm" fw={600}>
          {words.draw}
        </Anchor>
        <Text size="sm" c="dimmed">
          {words.drawHint}
        </Text>
      </div>
      <Text size="sm" c="dimmed">
        {words.importHint(room.name)}
      </Text>
      <ImportForm url="/files/seats" onImported={reload} />
    </Card>
  );
}
