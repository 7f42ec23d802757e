// A reservation for the tests of pure logic to vary.

import type { Reservation } from "./reservation";

export const stamp = (time: string) => `2027-01-08T${time}:00+01:00`;
export const at = (time: string) => Date.parse(stamp(time));

export const room = {
  id: "r",
  name: "Hall",
  building: { timeZone: "Europe/Berlin" },
  policy: {
    checkInEarly: "PT30M",
    presence: "NONE" as const,
    maxLength: "PT4H",
    extendWindow: "PT1H",
    maxExtensions: 2,
  },
  datedPolicies: [],
};

export const pending: Reservation = {
  id: "1",
  status: "PENDING",
  createdAt: stamp("07:00"),
  startsAt: stamp("09:00"),
  deadline: stamp("09:15"),
  endsAt: stamp("12:00"),
  checkedInAt: null,
  assigned: false,
  excused: false,
  extensions: 0,
  seat: { id: "s", label: "1", room },
};
