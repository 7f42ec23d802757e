import { graphql, type ResultOf } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const WebhooksQuery = graphql(`
  query Webhooks {
    webhooks {
      id
      url
      events
      active
    }
  }
`);

export type Webhook = NonNullable<ResultOf<typeof WebhooksQuery>["webhooks"]>[number];

export const DeliveriesQuery = graphql(`
  query WebhookDeliveries($id: ID!, $undeliveredOnly: Boolean!, $after: String) {
    node(id: $id) {
      __typename
      ... on Webhook {
        deliveries(undeliveredOnly: $undeliveredOnly, first: 30, after: $after) {
          nodes {
            id
            event
            createdAt
            delivered
            attempts
            dueAt
            failure
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  }
`);

export const WebhookCreate = graphql(
  `
    mutation WebhookCreate($input: WebhookCreateInput!) {
      result: webhookCreate(input: $input) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const WebhookUpdate = graphql(
  `
    mutation WebhookUpdate($input: WebhookUpdateInput!) {
      result: webhookUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const WebhookRotate = graphql(
  `
    mutation WebhookRotate($id: ID!) {
      result: webhookSecretRotate(input: { id: $id }) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const WebhookTest = graphql(
  `
    mutation WebhookTest($id: ID!) {
      result: webhookTest(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const WebhookDelete = graphql(
  `
    mutation WebhookDelete($id: ID!) {
      result: webhookDelete(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export const DeliveryRetry = graphql(
  `
    mutation DeliveryRetry($id: ID!) {
      result: webhookDeliveryRetry(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);
