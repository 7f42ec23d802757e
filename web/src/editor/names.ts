import type { Plan } from "./model/plan";
import { editorText } from "./text";

/** Names a selection. */
export function nameOf({ seats, fixtures }: Plan): string {
  if (seats.length + fixtures.length === 1) {
    if (seats[0]) return editorText.seat(seats[0].label);
    if (fixtures[0]) return editorText.tools[fixtures[0].kind];
  }
  return editorText.selected(seats.length, fixtures.length);
}
