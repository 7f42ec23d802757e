import { useLoad } from "../api/useLoad";
import type { Search } from "../room/useSearch";
import { Loaded } from "../ui/Loaded";
import { DrawForm } from "./DrawForm";
import { DrawQuery } from "./operations";

export function DrawPanel({ search }: { search: Search }) {
  const load = useLoad(DrawQuery, { id: search.room.id, day: search.day });
  return (
    <Loaded load={load}>
      {({ room }) => room?.draw && <DrawForm search={search} draw={room.draw} onChange={load.reload} />}
    </Loaded>
  );
}
