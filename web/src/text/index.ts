import { en } from "./en";

/** What a catalogue for another language must hold. */
export type Catalogue = typeof en;

export const text: Catalogue = en;
