import { graphql, type ResultOf } from "../api/graphql";
import { useLoad } from "../api/useLoad";

export const AccountDetails = graphql(`
  fragment AccountDetails on User {
    id
    username
    name
    email
    role
    active
    linked
    language
    groups
    attributes {
      key
      value
    }
  }
`);

export type Account = ResultOf<typeof AccountDetails>;

const GroupsQuery = graphql(`
  query Groups {
    groups {
      name
      size
    }
  }
`);

export const useGroups = () => useLoad(GroupsQuery, {});
