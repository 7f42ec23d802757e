import { Alert } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconAlertTriangle } from "@tabler/icons-react";
import { client } from "../api/client";
import { SaveForm } from "../forms/SaveForm";
import { ExceptionsField } from "../hours/ExceptionsField";
import { WeekField } from "../hours/WeekField";
import { Card } from "../ui/Card";
import { RoomUpdate } from "./mutations";
import type { RoomSettings } from "./roomSettings";
import { placesText } from "./text";

/** The week and its exceptions are saved together: apart, the first could cut what the second keeps. */
export function RoomHoursCard({ room }: { room: RoomSettings }) {
  const { id, openingHours, hoursExceptions } = room;
  const form = useForm({ initialValues: { openingHours, hoursExceptions } });
  const words = placesText.hours;
  return (
    <Card title={words.title} hint={words.hint(room.building.timeZone)}>
      <SaveForm form={form} send={(values) => client.mutation(RoomUpdate, { input: { id, ...values } })}>
        <WeekField {...form.getInputProps("openingHours")} />
        <ExceptionsField
          label={words.exceptions}
          description={words.exceptionsHint}
          {...form.getInputProps("hoursExceptions")}
        />
        <Alert
          role="note"
          bg="var(--away)"
          c="var(--ink)"
          icon={<IconAlertTriangle />}
          title={words.warning}
          p="sm"
        >
          {words.warningHint}
        </Alert>
      </SaveForm>
    </Card>
  );
}
