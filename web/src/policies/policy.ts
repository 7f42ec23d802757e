import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";

const PoliciesQuery = graphql(`
  query Policies {
    policies {
      id
      name
      yaml
      step
      minLength
      maxLength
      advanceDays
      releaseTime
      maxUpcoming
      maxPerDay
      maxPerWeek
      checkInEarly
      checkInLate
      presence
      awayLimit
      awayCount
      mealWindows {
        from
        until
        limit
      }
      extendWindow
      maxExtensions
      freeCancelsPerDay
      requireCheckOut
      reportAnswer
      offerHold
      drawWindow
      eligibility
      penalties
    }
  }
`);

export type Policy = ResultOf<typeof PoliciesQuery>["policies"][number];

export type SettingName = Exclude<keyof ReturnType<typeof graphql.scalar<"PolicyCreateInput">>, "name">;

export type Settings = Pick<Policy, SettingName>;

export const usePolicies = () => useLoad(PoliciesQuery, {});

export const settingsOf = ({ id, name, yaml, ...settings }: Policy): Settings => settings;

/** New rooms start with this policy, so the server lets nobody rename or delete it. */
export const STANDARD = "standard";

/** The policies that a new installation has. */
export const presets = [STANDARD, "relaxed", "strict"];

export const policyOptions = (policies: { id: string; name: string }[]) =>
  policies.map(({ id, name }) => ({ value: id, label: name }));
