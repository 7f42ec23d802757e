import type { Section } from "./section";

/** The day's work, for staff and admins. */
export const staffSections: Section[] = [];
