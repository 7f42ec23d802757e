import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { SaveForm } from "../forms/SaveForm";
import { ExceptionsField } from "../hours/ExceptionsField";
import { WeekField } from "../hours/WeekField";
import { Card } from "../ui/Card";
import { RoomUpdate } from "./mutations";
import type { RoomSettings } from "./roomSettings";
import { ShorterHoursWarning } from "./ShorterHoursWarning";
import { placesText } from "./text";

/** The week and its exceptions are saved together: apart, the first could cut what the second keeps. */
export function RoomHoursCard({ room }: { room: RoomSettings }) {
  const { id, openingHours, hoursExceptions } = room;
  const words = placesText.hours;
  const form = useForm({
    initialValues: { openingHours, hoursExceptions },
    validate: {
      hoursExceptions: (all) => (new Set(all.map(({ date }) => date)).size < all.length ? words.twice : null),
    },
  });
  return (
    <Card title={words.title} hint={words.hint(room.building.timeZone)}>
      <SaveForm form={form} send={(values) => client.mutation(RoomUpdate, { input: { id, ...values } })}>
        <WeekField {...form.getInputProps("openingHours")} />
        <ExceptionsField
          label={words.exceptions}
          description={words.exceptionsHint}
          {...form.getInputProps("hoursExceptions")}
        />
        <ShorterHoursWarning />
      </SaveForm>
    </Card>
  );
}
