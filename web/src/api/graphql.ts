import { initGraphQLTada } from "gql.tada";
import type { introspection } from "./graphql-env";

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { DateTime: string; Date: string; LocalTime: string; Duration: string };
}>();

export type { ResultOf } from "gql.tada";

export type Presence = ReturnType<typeof graphql.scalar<"Presence">>;

export type ErrorCode = ReturnType<typeof graphql.scalar<"ErrorCode">>;
