import type { Section } from "./section";

/** Setting the library up, for admins only. */
export const adminSections: Section[] = [];
