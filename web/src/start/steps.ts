export const steps = ["building", "room", "seats", "presence"] as const;

export type Step = (typeof steps)[number] | "done";

export const stepAddress = (step: Step) => `/staff/start/${step}`;
