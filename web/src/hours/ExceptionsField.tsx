import { Box } from "@mantine/core";
import type { FieldProps } from "../forms/field";
import { ListField } from "../forms/ListField";
import { TimeField } from "../forms/TimeField";
import { DayHours } from "./DayHours";
import classes from "./Hours.module.css";
import { hoursText } from "./text";
import type { Stretch } from "./week";

type Exception = { date: string; hours: Stretch[] };

export function ExceptionsField(field: FieldProps<Exception[]>) {
  return (
    <ListField<Exception>
      {...field}
      add={hoursText.addException}
      blank={{ date: "", hours: [] }}
      rowName={hoursText.exception}
    >
      {({ date, hours }, change) => (
        <Box className={classes.week} w="100%" my={-10}>
          <DayHours
            heading={
              <TimeField
                type="date"
                aria-label={hoursText.date}
                value={date}
                onChange={(date) => change({ date })}
              />
            }
            value={hours}
            onChange={(hours) => change({ hours })}
          />
        </Box>
      )}
    </ListField>
  );
}
