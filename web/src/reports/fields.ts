import { text } from "../text";
import { shortDate } from "./format";
import type { Range } from "./range";
import type { Field } from "./sheet";
import { reportText } from "./text";

export const roomField: Field<{ room: { name: string } }> = {
  name: text.room,
  value: ({ room }) => room.name,
};

export const seatFields: Field<{ seat: { label: string; room: { name: string } } }>[] = [
  { name: reportText.columns.seat, value: ({ seat }) => seat.label },
  { name: text.room, value: ({ seat }) => seat.room.name },
];

export const periodFields: Field<Range>[] = [
  { name: reportText.from, value: ({ from }) => from, shown: ({ from }) => shortDate(from) },
  { name: reportText.to, value: ({ to }) => to, shown: ({ to }) => shortDate(to) },
];
