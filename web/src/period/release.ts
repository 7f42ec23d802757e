import { type Policies, policyOn } from "../room/policy";
import { parseDuration } from "../time/duration";
import { addDays, clockTime, type Day, dayOf } from "../time/zone";

/** The part of a policy that says when a day opens for reservations. */
type Release = { advanceDays: number; releaseTime: string; drawWindow: string | null };

/** Today and every later day that is open for reservations. */
export function releasedDays(room: Policies<Release>, zone: string, now: number): [Day, ...Day[]] {
  const today = dayOf(now, zone);
  return [today, ...daysAhead(room, today).filter((day) => isReleased(day, policyOn(room, day), zone, now))];
}

/** The first day whose draw is taking entries, and the time at which it is made. */
export function dayInDraw(room: Policies<Release>, zone: string, now: number) {
  const today = dayOf(now, zone);
  for (const day of [today, ...daysAhead(room, today)]) {
    const policy = policyOn(room, day);
    if (!policy.drawWindow || isReleased(day, policy, zone, now)) continue;
    if (isReleased(day, policy, zone, now + parseDuration(policy.drawWindow))) {
      return { day, madeAt: policy.releaseTime };
    }
  }
  return undefined;
}

/** Reaches one day past the furthest release, since a draw may open on the evening before. */
function daysAhead({ policy, datedPolicies }: Policies<Release>, today: Day): Day[] {
  const furthest = Math.max(policy.advanceDays, ...datedPolicies.map(({ policy }) => policy.advanceDays));
  return Array.from({ length: furthest + 1 }, (_, index) => addDays(today, index + 1));
}

function isReleased(day: Day, { advanceDays, releaseTime }: Release, zone: string, at: number): boolean {
  return `${dayOf(at, zone)} ${clockTime(at, zone)}` >= `${addDays(day, -advanceDays)} ${releaseTime}`;
}
