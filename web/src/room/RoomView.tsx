import { ActionIcon } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { IconList, IconMap } from "@tabler/icons-react";
import { RoomControls } from "./RoomControls";
import { RoomHeading } from "./RoomHeading";
import { RoomPanels } from "./RoomPanels";
import { RoomSeats } from "./RoomSeats";
import classes from "./RoomView.module.css";
import type { Room } from "./room";
import { roomText } from "./text";
import { useSearch } from "./useSearch";

export function RoomView({ room, onStale }: { room: Room; onStale: () => void }) {
  const search = useSearch(room, onStale);
  const [asList, setAsList] = useLocalStorage({
    key: "carrel-seat-list",
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const [OtherView, otherView] = asList ? [IconMap, roomText.showMap] : [IconList, roomText.showList];

  return (
    <div className={classes.room} data-seat-open={!!search.selected}>
      <div className={classes.controls}>
        <RoomHeading room={room}>
          <ActionIcon
            variant="default"
            size="lg"
            aria-label={otherView}
            title={otherView}
            onClick={() => setAsList(!asList)}
          >
            <OtherView size={18} />
          </ActionIcon>
        </RoomHeading>
        <RoomControls search={search} />
      </div>
      <div className={classes.floor} aria-busy={!search.isCurrent && !search.problem}>
        <RoomSeats search={search} asList={asList} />
      </div>
      <div className={classes.panels}>
        <RoomPanels search={search} />
      </div>
    </div>
  );
}
