import { IconArmchair } from "@tabler/icons-react";
import { matches } from "../filter/filter";
import type { Look } from "../map/availability";
import { FloorMap } from "../map/FloorMap";
import { Legend } from "../map/Legend";
import type { Seat } from "../map/seat";
import { Empty } from "../ui/Empty";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { lazy } from "../ui/lazy";
import { roomText } from "./text";
import type { Search } from "./useSearch";

const SeatList = lazy(async () => (await import("../list/SeatList")).SeatList, <Loading />);

export function RoomSeats({ search, asList }: { search: Search; asList: boolean }) {
  const { room, seats, filter, ranking, favourites, problem } = search;
  if (problem) return <LoadFailure problem={problem} onRetry={search.reload} />;
  if (!search.map || !search.terms) return <Loading />;
  if (seats.length === 0) {
    return <Empty icon={IconArmchair} title={roomText.noSeats} hint={roomText.noSeatsHint} />;
  }
  if (asList) return <SeatList search={search} />;

  function lookOf(seat: Seat): Look {
    const look = search.lookOf(seat);
    return look === "mine" || matches(seat, filter) ? look : "filteredOut";
  }

  return (
    <>
      <Legend looks={seats.map(lookOf)} />
      <FloorMap
        seats={seats}
        fixtures={room.fixtures}
        lookOf={(seat) => ranking.paintOf(seat) ?? lookOf(seat)}
        favourites={favourites.ids}
        selected={search.selected}
        onSelect={search.pick}
      />
    </>
  );
}
