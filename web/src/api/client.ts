import { Client, fetchExchange, mapExchange } from "urql";
import { language } from "../text/language";
import { bearer } from "./bearer";
import { httpUrl } from "./endpoint";
import { signInEnded } from "./signInEnded";

const noticeSignOut = mapExchange({
  onError(error) {
    if (error.graphQLErrors.some(({ extensions }) => extensions.code === "UNAUTHENTICATED")) {
      signInEnded.announce();
    }
  },
});

/** Has no cache: seats change by the second, and nothing of one reader's may outlive their sign-in. */
export const client = new Client({
  url: httpUrl,
  preferGetMethod: false,
  // urql would otherwise offer to take an event stream, which cannot set a cookie.
  fetchOptions: () => ({
    headers: { accept: "application/json", "accept-language": language, ...bearer.fields() },
    credentials: bearer.credentials(),
  }),
  exchanges: [noticeSignOut, fetchExchange],
});
