import { Title } from "@mantine/core";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { addDays, dayOf } from "../time/zone";
import { ProblemAlert } from "../ui/ProblemAlert";
import { RoomCard, RoomCardFields } from "./RoomCard";
import classes from "./Rooms.module.css";
import type { FreeCounts } from "./useFreeCounts";

// Each building is asked on its own, since "today" depends on its time zone.
const RoomsQuery = graphql(
  `
    query BuildingRooms($id: ID!, $today: Date!, $tomorrow: Date!) {
      node(id: $id) {
        __typename
        ... on Building {
          rooms {
            ...RoomCardFields
          }
        }
      }
    }
  `,
  [RoomCardFields],
);

type Props = { building: { id: string; name: string; timeZone: string }; freeCounts: FreeCounts };

export function BuildingRooms({ building, freeCounts }: Props) {
  const now = useNow(MINUTE);
  const today = dayOf(now, building.timeZone);
  const variables = { id: building.id, today, tomorrow: addDays(today, 1) };
  const { data, problem } = useLoad(RoomsQuery, variables);
  const rooms = data?.node?.__typename === "Building" ? data.node.rooms : [];

  return (
    <section>
      <Title order={2} size="h5" mb="sm">
        {building.name}
      </Title>
      <ProblemAlert problem={problem} />
      <div className={classes.rooms}>
        {rooms.map((room) => (
          <RoomCard
            key={room.id}
            room={{ ...room, freeSeatCount: freeCounts[room.id] ?? room.freeSeatCount }}
            zone={building.timeZone}
            now={now}
          />
        ))}
      </div>
    </section>
  );
}
