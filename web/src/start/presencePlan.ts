import type { Presence } from "../api/graphql";
import { type Policy, presets, type Settings, settingsOf } from "../policies/policy";

export type PresencePlan =
  | { action: "keep" | "edit" | "use"; id: string; name: string }
  | { action: "copy"; name: string; settings: Settings };

type Situation = {
  roomName: string;
  current: Policy;
  policies: Policy[];
  /** Whether any other room has that policy. */
  shared: (policy: Policy) => boolean;
};

/** Presence is a setting of a policy. This finds how to change it for one room, and for no other. */
export function planPresence(
  presence: Presence,
  { roomName, current, policies, shared }: Situation,
): PresencePlan {
  const spare = (policy: Policy) => !shared(policy) && !presets.includes(policy.name);
  if (current.presence === presence) return { action: "keep", id: current.id, name: current.name };
  if (spare(current)) return { action: "edit", id: current.id, name: current.name };

  const settings = { ...settingsOf(current), presence };
  // An attempt that broke off may have made the copy already.
  const made = policies.find(
    (policy) => spare(policy) && JSON.stringify(settingsOf(policy)) === JSON.stringify(settings),
  );
  if (made) return { action: "use", id: made.id, name: made.name };
  return { action: "copy", name: freeName(roomName, policies), settings };
}

/** Leaves space for a number within the 100 characters of a name. */
function freeName(wanted: string, policies: Policy[]): string {
  const stem = [...wanted].slice(0, 90).join("").trim();
  const taken = new Set([...presets, ...policies.map(({ name }) => name)]);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}
