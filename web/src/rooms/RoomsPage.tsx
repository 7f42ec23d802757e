import { Container, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { FavouriteLinks } from "../favourites/FavouriteLinks";
import { MoveNotice } from "../move/MoveNotice";
import { useMoving } from "../move/move";
import { ReservationList } from "../reservations/ReservationList";
import { text } from "../text";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { BuildingRooms } from "./BuildingRooms";
import { NoRooms } from "./NoRooms";
import { roomsText } from "./text";
import { useFreeCounts } from "./useFreeCounts";

const BuildingsQuery = graphql(`
  query Buildings {
    buildings {
      id
      name
      timeZone
    }
  }
`);

export function RoomsPage({ canImport }: { canImport: boolean }) {
  const { data, problem, reload } = useLoad(BuildingsQuery, {});
  const freeCounts = useFreeCounts();
  const moving = useMoving();
  useDocumentTitle(text.pageTitle(roomsText.title));

  if (!data) return problem ? <LoadFailure problem={problem} onRetry={reload} /> : <Loading />;
  if (data.buildings.length === 0) return <NoRooms canImport={canImport} />;

  return (
    <Container size={1080} py={{ base: "lg", sm: 40 }}>
      <Stack gap="xl">
        {moving ? <MoveNotice reservation={moving} exit="/" /> : <ReservationList />}
        <div>
          <Title size="h2">{roomsText.title}</Title>
          <Text c="dimmed">{roomsText.intro}</Text>
          <FavouriteLinks />
        </div>
        {data.buildings.map((building) => (
          <BuildingRooms key={building.id} building={building} freeCounts={freeCounts} />
        ))}
      </Stack>
    </Container>
  );
}
