import "graphiql/style.css";
import "./page.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createClient } from "graphql-ws";
import { httpUrl, socketUrl } from "../api/endpoint";
import { mount } from "../ui/mount";
import { exposeDefaults } from "./defaults";
import { examples } from "./examples";

const fetcher = createGraphiQLFetcher({
  url: httpUrl,
  wsClient: createClient({ url: socketUrl }),
  enableIncrementalDelivery: false,
});

mount(
  <GraphiQL
    fetcher={fetcher}
    onSchemaChange={exposeDefaults}
    defaultTabs={examples.map((query) => ({ query }))}
  />,
);
