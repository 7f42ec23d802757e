import { ActionIcon, NativeSelect, Text } from "@mantine/core";
import { IconPlus, IconX } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { TimeField } from "../forms/TimeField";
import classes from "./Hours.module.css";
import { hoursText } from "./text";
import { endsNextDay, isWholeDay, type Stretch, usualDay, wholeDay, withBreak } from "./week";

const modes = { open: usualDay, always: wholeDay, closed: [] };

type Mode = keyof typeof modes;

type Props = {
  label?: string;
  heading: ReactNode;
  action?: ReactNode;
  value: Stretch[];
  onChange: (day: Stretch[]) => void;
};

/** One day's hours: closed, round the clock, or any number of stretches. */
export function DayHours({ label, heading, action, value, onChange }: Props) {
  // Typing may pass through 00:00-00:00, and the inputs must not vanish then.
  const [typed, setTyped] = useState<Stretch[]>();
  const typing = JSON.stringify(typed) === JSON.stringify(value);
  const mode: Mode = value.length === 0 ? "closed" : isWholeDay(value) && !typing ? "always" : "open";

  function type(day: Stretch[]) {
    setTyped(day);
    onChange(day);
  }

  function choose(chosen: Mode) {
    setTyped(undefined);
    onChange(modes[chosen]);
  }

  const stretch = (hours: Stretch, index: number) => (
    <div key={index} className={classes.stretch}>
      <TimeField
        aria-label={hoursText.opens}
        value={hours.opens}
        onChange={(opens) => type(value.with(index, { ...hours, opens }))}
      />
      <span aria-hidden>–</span>
      <TimeField
        aria-label={hoursText.closes}
        value={hours.closes}
        onChange={(closes) => type(value.with(index, { ...hours, closes }))}
      />
      <ActionIcon
        variant="subtle"
        color="gray"
        size={36}
        title={index === 0 ? hoursText.addBreak : hoursText.removeStretch}
        onClick={() => onChange(index === 0 ? withBreak(value) : value.toSpliced(index, 1))}
      >
        {index === 0 ? <IconPlus size={18} /> : <IconX size={18} />}
      </ActionIcon>
      {endsNextDay(hours) && (
        <Text size="xs" c="dimmed">
          {hoursText.nextDay}
        </Text>
      )}
    </div>
  );

  return (
    <fieldset className={classes.day} aria-label={label}>
      <div className={classes.name}>{heading}</div>
      <NativeSelect
        aria-label={hoursText.mode}
        data={Object.entries(hoursText.modes).map(([value, label]) => ({ value, label }))}
        value={mode}
        onChange={({ target }) => choose(target.value as Mode)}
      />
      {action}
      <div className={classes.stretches}>{mode === "open" && value.map(stretch)}</div>
    </fieldset>
  );
}
