// Seat changes the usual Node way: graphql-ws on ws, fed by Redis pub/sub. It answers the same documents
// as Carrel, but has no database, rules or sign-in, so all of its time goes to delivery.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { buildSchema, graphql } from "graphql";
import { RedisPubSub } from "graphql-redis-subscriptions";
import { useServer } from "graphql-ws/use/ws";
import { Redis } from "ioredis";
import { WebSocketServer } from "ws";

const schema = buildSchema(`
  scalar DateTime
  enum SeatStatus { FREE RESERVED }
  type Seat { id: ID! status: SeatStatus! }
  type SeatChange { version: Int! seat: Seat! }
  type Reservation { id: ID! status: String! deadline: DateTime }
  type UserError { code: String! message: String! }
  type ReservationPayload { reservation: Reservation userErrors: [UserError!]! }
  input ReservationCreateInput { seatId: ID! startsAt: DateTime endsAt: DateTime! }
  input ReservationInput { id: ID! }

  type Query { version: Int! }
  type Mutation {
    reservationCreate(input: ReservationCreateInput!): ReservationPayload!
    reservationCancel(input: ReservationInput!): ReservationPayload!
  }
  type Subscription { seatChanged(roomId: ID!, after: Int): SeatChange! }
`);

// Left to make its own clients, RedisPubSub would use an older ioredis.
const redis = new Redis(process.argv[2]);
const pubsub = new RedisPubSub({ publisher: redis, subscriber: redis.duplicate() });
let version = 0;

async function change(seat, status) {
  version += 1;
  await pubsub.publish("room", { seatChanged: { version, seat } });
  return { reservation: { id: seat.id, status }, userErrors: [] };
}

const rootValue = {
  version: () => version,
  reservationCreate: ({ input }) => change({ id: input.seatId, status: "RESERVED" }, "PENDING"),
  reservationCancel: ({ input }) => change({ id: input.id, status: "FREE" }, "CANCELLED"),
};
const subscription = { seatChanged: () => pubsub.asyncIterableIterator("room") };

// The load generator keeps its connections however long they lie idle.
const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  const { query, variables } = await json(request);
  const result = await graphql({ schema, rootValue, source: query, variableValues: variables });
  response.setHeader("Content-Type", "application/json").end(JSON.stringify(result));
});
useServer({ schema, roots: { subscription } }, new WebSocketServer({ server, path: "/graphql" }));

process.on("SIGTERM", () => process.exit());
server.listen(0, "127.0.0.1", () => {
  console.log(`The baseline is at http://127.0.0.1:${server.address().port}`);
});
