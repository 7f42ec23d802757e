import { ActionIcon, Input, Menu } from "@mantine/core";
import { IconCopy } from "@tabler/icons-react";
import type { FieldProps } from "../forms/field";
import { DayHours } from "./DayHours";
import classes from "./Hours.module.css";
import { hoursText } from "./text";
import { hoursOn, type OpeningHours, type Weekday, weekdays, weekend, withHours, workdays } from "./week";

const targets = [
  { name: hoursText.copyTo.all, days: weekdays },
  { name: hoursText.copyTo.workdays, days: workdays },
  { name: hoursText.copyTo.weekend, days: weekend },
];

export function WeekField({ label, description, error, value = [], onChange }: FieldProps<OpeningHours[]>) {
  const copyMenu = (from: Weekday) => (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size={36} title={hoursText.copy}>
          <IconCopy size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{hoursText.copy}</Menu.Label>
        {targets.map(({ name, days }) => (
          <Menu.Item key={name} onClick={() => onChange(withHours(value, days, hoursOn(value, from)))}>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );

  return (
    <Input.Wrapper label={label} labelElement="div" description={description} error={error}>
      <div className={classes.week}>
        {weekdays.map((day) => (
          <DayHours
            key={day}
            label={hoursText.weekdays[day]}
            heading={hoursText.weekdays[day]}
            action={copyMenu(day)}
            value={hoursOn(value, day)}
            onChange={(hours) => onChange(withHours(value, [day], hours))}
          />
        ))}
      </div>
    </Input.Wrapper>
  );
}
