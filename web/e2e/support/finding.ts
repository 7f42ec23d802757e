import type { Page } from "@playwright/test";
import { instant, type Library, zone } from "./library";

export const HOUR = 3_600_000;

export const markup = "<i>Bay</i>";

export const dayOf = (instant: number) => new Date(instant).toLocaleDateString("sv", { timeZone: zone });

/** A time on the building's clock, two days from now: the same day even if a test runs past midnight. */
export function laterDay() {
  const day = dayOf(Date.now() + 48 * HOUR);
  return { day, at: (time: string) => instant(`${day}T${time}`) };
}

/** A room with an area and a feature, and the means to change it as an admin. */
export async function furnishedRoom(library: Library) {
  const [room, { token }] = [await library.addRoom(), await library.addUser("admin")];
  const idOf = (label: string) => room.seats.find((seat) => seat.label === label)?.id;
  const change = <Payload>(name: string, inputType: string, input: object, fields?: string) =>
    library.mutate<Payload>(token, name, inputType, input, fields);

  const traits = {
    A3: { features: ["power"] },
    B1: { area: markup },
    B2: { area: markup, features: ["power"] },
  };
  for (const [label, trait] of Object.entries(traits)) {
    await change("seatUpdate", "SeatUpdateInput", { id: idOf(label), ...trait });
  }

  async function setPolicy(settings: object) {
    const input = { name: room.name, ...settings };
    const made = await change<{ policy: { id: string } }>(
      "policyCreate",
      "PolicyCreateInput",
      input,
      "policy { id }",
    );
    await change("roomUpdate", "RoomUpdateInput", { id: room.id, policyId: made.policy.id });
  }

  return { ...room, token, idOf, change, setPolicy };
}

/** Counts the taps that a journey takes, as the page itself receives them. */
export async function countTaps(page: Page, journey: () => Promise<void>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const counted = { taps: 0 };
    addEventListener("pointerdown", () => counted.taps++, { capture: true });
    return counted;
  });
  await journey();
  return (await counter.jsonValue()).taps;
}
