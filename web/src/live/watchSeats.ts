import type { TadaDocumentNode } from "gql.tada";
import type { Client } from "graphql-ws";
import { stringifyDocument } from "urql";

type Watch<Change, Variables> = {
  subscription: TadaDocumentNode<{ seatChanged: Change }, Variables>;
  variables: Variables & { after: number };
  onChange: (change: Change) => void;
  /** The server has ended the subscription, so no more changes will come. A lost connection is not that. */
  onStop: () => void;
};

/** Follows a room's `seatChanged` from a version on, missing nothing across lost connections. */
export function watchSeats<Change extends { version: number }, Variables extends object>(
  socket: Client,
  { subscription, variables, onChange, onStop }: Watch<Change, Variables>,
): () => void {
  // graphql-ws sends this same object again on each reconnect, so it always holds the last version seen.
  const resumeFrom = { ...variables };
  let watching = true;
  const stopped = () => watching && onStop();

  const unsubscribe = socket.subscribe<{ seatChanged: Change }>(
    { query: stringifyDocument(subscription), variables: resumeFrom },
    {
      next({ data }) {
        if (!data) return stopped();
        resumeFrom.after = data.seatChanged.version;
        onChange(data.seatChanged);
      },
      error: stopped,
      complete: stopped,
    },
  );
  return () => {
    watching = false;
    unsubscribe();
  };
}
