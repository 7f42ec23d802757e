import { type Client, CloseCode, createClient } from "graphql-ws";
import { bearer } from "../api/bearer";
import { socketUrl } from "../api/endpoint";
import { signInEnded } from "../api/signInEnded";
import { SECOND } from "../time/duration";

const PING_EVERY = 20 * SECOND;
const PONG_WITHIN = 10 * SECOND;
const LONGEST_RETRY_WAIT = 10 * SECOND;

/** Spreads the retries out, so that a restarted server is not met by every phone at once. */
function retryWait(retries: number): Promise<void> {
  const wait = Math.min(SECOND * 2 ** retries, LONGEST_RETRY_WAIT) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/** Opens a socket that signs in with the page's cookie or token, and reconnects until it is disposed of. */
export function openSocket(onLost: (lost: boolean) => void): Client {
  // A phone that changes networks leaves a socket that looks open. Only a missing pong tells.
  let pongDeadline: ReturnType<typeof setTimeout> | undefined;

  const socket = createClient({
    url: socketUrl,
    connectionParams: bearer.fields,
    lazy: false,
    keepAlive: PING_EVERY,
    connectionAckWaitTimeout: PONG_WITHIN,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    retryWait,
    on: {
      connected: () => onLost(false),
      closed(event) {
        clearTimeout(pongDeadline);
        const { code } = event as CloseEvent;
        if (code === CloseCode.Forbidden) signInEnded.announce();
        onLost(true);
      },
      ping(received) {
        if (!received) pongDeadline = setTimeout(socket.terminate, PONG_WITHIN);
      },
      pong(received) {
        if (received) clearTimeout(pongDeadline);
      },
    },
  });
  return socket;
}
