import type { TadaDocumentNode } from "gql.tada";
import { useEffect, useEffectEvent } from "react";
import { stringifyDocument } from "urql";
import { SECOND } from "../time/duration";
import { useConnection } from "./SocketProvider";
import { useOnConnect } from "./useOnConnect";

const RESTART_AFTER = 10 * SECOND;

type Feed<Data, Variables> = {
  subscription: TadaDocumentNode<Data, Variables>;
  /** Must keep its identity between renders. */
  variables?: Variables;
  onData: (data: Data) => void;
  /** Changes may have been missed, so whatever the feed keeps current must be read again. */
  onGap?: () => void;
};

/** Follows a subscription that cannot resume where it left off. */
export function useFeed<Data, Variables extends Record<string, unknown>>(feed: Feed<Data, Variables>) {
  const { socket } = useConnection();
  const { subscription, variables } = feed;
  const onData = useEffectEvent(feed.onData);
  const onGap = useEffectEvent(() => feed.onGap?.());
  useOnConnect(() => feed.onGap?.());

  useEffect(() => {
    if (!socket) return;
    let following = true;
    let restart: ReturnType<typeof setTimeout> | undefined;

    const subscribe = () =>
      socket.subscribe<Data>(
        { query: stringifyDocument(subscription), variables },
        { next: ({ data }) => data && onData(data), error: stopped, complete: stopped },
      );

    // The server has ended it. A lost connection is not that: graphql-ws then subscribes again by itself.
    function stopped() {
      if (!following) return;
      clearTimeout(restart);
      restart = setTimeout(() => {
        unsubscribe = subscribe();
        onGap();
      }, RESTART_AFTER);
    }

    let unsubscribe = subscribe();
    return () => {
      following = false;
      clearTimeout(restart);
      unsubscribe();
    };
  }, [socket, subscription, variables]);
}
