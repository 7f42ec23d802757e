import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { signInEnded } from "../api/signInEnded";
import { useAction } from "../api/useAction";

const SessionDelete = graphql(
  `
    mutation SessionDelete {
      result: sessionDelete {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function useSignOut() {
  const { run, pending, problem } = useAction();

  async function signOut() {
    if (await run(client.mutation(SessionDelete, {}))) signInEnded.announce();
  }

  return { signOut, pending, problem };
}
