import { createContext, use } from "react";
import { graphql, type ResultOf } from "../api/graphql";

export const ViewerQuery = graphql(`
  query Viewer {
    viewer {
      id
      username
      name
      role
      language
    }
  }
`);

export type Viewer = NonNullable<ResultOf<typeof ViewerQuery>["viewer"]>;

export const ViewerContext = createContext<Viewer | undefined>(undefined);

/** Who is signed in. Only for pages behind the sign-in. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("This page needs a sign-in.");
  return viewer;
}
