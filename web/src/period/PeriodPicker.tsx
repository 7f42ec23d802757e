import { NativeSelect } from "@mantine/core";
import { timeText } from "../time/text";
import { type Day, dayName } from "../time/zone";
import classes from "./PeriodPicker.module.css";
import type { Choice, PeriodOptions } from "./period";
import { periodText } from "./text";
import { timeOptions } from "./timeOptions";

type Props = {
  today: Day;
  days: Day[];
  day: Day;
  zone: string;
  options: PeriodOptions | undefined;
  onChange: (choice: Choice) => void;
};

export function PeriodPicker({ today, days, day, zone, options, onChange }: Props) {
  const { starts = [], ends = [], period } = options ?? {};
  const startOptions = timeOptions(starts, day, zone).map((option) =>
    Number(option.value) <= Date.now() ? { ...option, label: timeText.now } : option,
  );

  function moveStart(start: number) {
    onChange({ day, start, end: period && start + period.end - period.start });
  }

  return (
    <div className={classes.picker}>
      <NativeSelect
        label={periodText.day}
        data={days.map((value) => ({ value, label: dayName(value, today) }))}
        value={day}
        onChange={(event) => onChange({ day: event.target.value })}
      />
      <NativeSelect
        label={periodText.from}
        data={startOptions}
        value={period?.start ?? ""}
        disabled={!period}
        onChange={(event) => moveStart(Number(event.target.value))}
      />
      <NativeSelect
        label={periodText.until}
        data={timeOptions(ends, day, zone)}
        value={period?.end ?? ""}
        disabled={!period}
        onChange={(event) => onChange({ day, start: period?.start, end: Number(event.target.value) })}
      />
    </div>
  );
}
