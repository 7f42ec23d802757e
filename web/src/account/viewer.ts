import { graphql, type ResultOf } from "../api/graphql";

export const ViewerQuery = graphql(`
  query Viewer {
    viewer {
      id
      username
      name
      role
    }
  }
`);

export type Viewer = NonNullable<ResultOf<typeof ViewerQuery>["viewer"]>;
