import { createHash } from "node:crypto";
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { persistedExchange } from "@urql/exchange-persisted";
import { createClient as createEventClient } from "graphql-sse";
import { createClient as createSocketClient } from "graphql-ws";
import { Client, fetchExchange, subscriptionExchange } from "urql";

type Variables = Record<string, unknown>;

/** One of the field's clients, set up as its own manual says. */
type Adapter = {
  send(document: string, variables: Variables): Promise<unknown>;
  /** Returns what ends the subscription. */
  subscribe(document: string, variables: Variables, hear: (data: unknown) => void): () => void;
};

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

const socket = (url: string, authorization: string) =>
  createSocketClient({ url: url.replace("http", "ws"), connectionParams: { authorization } });

function plain(client: Pick<ReturnType<typeof createEventClient<false>>, "subscribe">): Adapter {
  const subscribe: Adapter["subscribe"] = (query, variables, hear) =>
    client.subscribe({ query, variables }, { next: ({ data }) => hear(data), error: hear, complete() {} });
  return {
    subscribe,
    send: (query, variables) => new Promise((resolve) => subscribe(query, variables, resolve)),
  };
}

export const clients: Record<string, (url: string, authorization: string) => Adapter> = {
  "graphql-ws": (url, authorization) => plain(socket(url, authorization)),

  "graphql-sse": (url, authorization) => plain(createEventClient({ url, headers: { authorization } })),

  "urql, with persisted queries,"(url, authorization) {
    const sockets = socket(url, authorization);
    const client = new Client({
      url,
      fetchOptions: { headers: { authorization } },
      exchanges: [
        persistedExchange({ generateHash: async (query) => sha256(query) }),
        fetchExchange,
        subscriptionExchange({
          forwardSubscription: (request) => ({
            subscribe: (sink) => ({
              unsubscribe: sockets.subscribe({ ...request, query: request.query ?? "" }, sink),
            }),
          }),
        }),
      ],
    });
    return {
      async send(document, variables) {
        const { data, error } = await client[document.startsWith("query") ? "query" : "mutation"](
          document,
          variables,
        );
        return error ?? data;
      },
      subscribe: (document, variables, hear) =>
        client.subscription(document, variables).subscribe(({ data }) => hear(data)).unsubscribe,
    };
  },

  "Apollo, with persisted queries,"(url, authorization) {
    const client = new ApolloClient({
      cache: new InMemoryCache(),
      link: ApolloLink.split(
        ({ operationType }) => operationType === "subscription",
        new GraphQLWsLink(socket(url, authorization)),
        new PersistedQueryLink({ sha256 }).concat(new HttpLink({ uri: url, headers: { authorization } })),
      ),
    });
    return {
      async send(document, variables) {
        const { data } = document.startsWith("query")
          ? await client.query({ query: gql(document), variables })
          : await client.mutate({ mutation: gql(document), variables });
        return data;
      },
      subscribe(document, variables, hear) {
        const subscription = client
          .subscribe({ query: gql(document), variables })
          .subscribe(({ data }) => hear(data));
        return () => subscription.unsubscribe();
      },
    };
  },
};
