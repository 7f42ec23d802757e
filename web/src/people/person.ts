import { graphql, type ResultOf } from "../api/graphql";
import { StandingFields } from "../standing/standing";
import { MINUTE, parseDuration } from "../time/duration";

export const ProfileFields = graphql(
  `
    fragment ProfileFields on User {
      id
      username
      name
      email
      role
      active
      groups
      extraTime
      extraBreaks
      standing {
        ...StandingFields
      }
    }
  `,
  [StandingFields],
);

export type Profile = ResultOf<typeof ProfileFields>;

export const extraMinutes = ({ extraTime }: Profile) => Math.round(parseDuration(extraTime) / MINUTE);
