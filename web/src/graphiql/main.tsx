import "graphiql/style.css";
import "./page.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createClient } from "graphql-ws";
import { httpUrl, socketUrl } from "../api/endpoint";
import { mount } from "../ui/mount";

const welcome = `# Carrel's API. If you are signed in to the app,
# you are signed in here too. For queries and
# mutations as someone else, add the header
# {"Authorization": "Bearer TOKEN"}.

query FreeSeats {
  buildings {
    name
    rooms {
      id
      name
      freeSeatCount
    }
  }
}
`;

const fetcher = createGraphiQLFetcher({
  url: httpUrl,
  wsClient: createClient({ url: socketUrl }),
  enableIncrementalDelivery: false,
});

mount(<GraphiQL fetcher={fetcher} defaultQuery={welcome} />);
