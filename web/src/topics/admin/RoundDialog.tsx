import { Checkbox, Radio, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { navigate } from "wouter/use-browser-location";
import { client } from "../../api/client";
import { DateTimeInput } from "../../forms/DateTimeInput";
import { FormDialog } from "../../forms/FormDialog";
import { fieldText } from "../../forms/fieldText";
import { NumberField } from "../../forms/NumberField";
import { toInstant, toWallClock } from "../../forms/wallClock";
import { ZoneSelect } from "../../places/ZoneSelect";
import { browserZone } from "../../places/zones";
import { EligibilityField } from "../../policies/EligibilityField";
import { text } from "../../text";
import { DAY } from "../../time/duration";
import { RoundCreate, RoundUpdate } from "../mutations";
import { type Round, roundAddress, windows } from "../round";
import { topicsText } from "../text";
import { adminText } from "./text";

type Start = (typeof windows)[number]["start"];

const eachStart = (value: (start: Start, place: number) => string) =>
  Object.fromEntries(windows.map(({ start }, place) => [start, value(start, place)])) as Record<
    Start,
    string
  >;

type Props = { round?: Round & { eligibility: string | null }; onDone?: () => void; onClose: () => void };

/** Adds a round, with a week for each window to begin with, or changes one. */
export function RoundDialog({ round, ...dialog }: Props) {
  const zone = round?.timeZone ?? browserZone();
  const form = useForm({
    initialValues: {
      name: round?.name ?? "",
      kind: round?.kind ?? "RANKED",
      timeZone: zone,
      maxChoices: round?.maxChoices ?? 10,
      confirmUnanswered: round?.confirmUnanswered ?? true,
      eligibility: round?.eligibility ?? null,
      ...eachStart((start, place) =>
        toWallClock(round ? Date.parse(round[start]) : Date.now() + place * 7 * DAY, zone),
      ),
    },
  });
  const words = adminText.settings;

  async function send() {
    const { kind, ...values } = form.values;
    // The inputs know no seconds, so untouched times are sent as they were.
    const touched = form.isDirty("timeZone") || windows.some(({ start }) => form.isDirty(start));
    const times = eachStart((start) =>
      round && !touched ? round[start] : toInstant(values[start], values.timeZone),
    );
    if (round) return client.mutation(RoundUpdate, { input: { id: round.id, ...values, ...times } });
    const answer = await client.mutation(RoundCreate, { input: { kind, ...values, ...times } });
    const made = answer.data?.result.round;
    if (made) navigate(roundAddress(made.id));
    return answer;
  }

  return (
    <FormDialog
      {...dialog}
      title={round ? words.title : topicsText.rounds.add}
      submit={text.save}
      form={form}
      send={send}
    >
      <TextInput
        label={fieldText.name}
        required
        maxLength={200}
        data-autofocus
        {...form.getInputProps("name")}
      />
      {!round && (
        <Radio.Group label={topicsText.rounds.kind} {...form.getInputProps("kind")}>
          <Stack gap="xs" mt={4}>
            {(["RANKED", "FIRST_COME"] as const).map((kind) => (
              <Radio
                key={kind}
                value={kind}
                label={topicsText.kinds[kind]}
                description={topicsText.kindHints[kind]}
              />
            ))}
          </Stack>
        </Radio.Group>
      )}
      <EligibilityField
        label={words.students}
        description={words.studentsHint}
        {...form.getInputProps("eligibility")}
      />
      <ZoneSelect {...form.getInputProps("timeZone")} description={words.zoneHint} />
      {windows.map(({ start }) => (
        <DateTimeInput key={start} label={words.starts[start]} required {...form.getInputProps(start)} />
      ))}
      {form.values.kind === "RANKED" && (
        <NumberField label={words.maxChoices} min={1} max={50} {...form.getInputProps("maxChoices")} />
      )}
      <Checkbox
        label={words.confirmUnanswered}
        description={words.confirmUnansweredHint}
        {...form.getInputProps("confirmUnanswered", { type: "checkbox" })}
      />
    </FormDialog>
  );
}
