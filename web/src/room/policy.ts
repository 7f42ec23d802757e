import type { Day } from "../time/zone";

export type Policies<Policy> = { policy: Policy; datedPolicies: { from: Day; to: Day; policy: Policy }[] };

/** As `Room.policyOn`, for days that are not known until the room has been read. */
export function policyOn<Policy>({ policy, datedPolicies }: Policies<Policy>, day: Day): Policy {
  return datedPolicies.find(({ from, to }) => from <= day && day <= to)?.policy ?? policy;
}
