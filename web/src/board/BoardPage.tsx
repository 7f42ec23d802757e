import { useDocumentTitle } from "@mantine/hooks";
import { IconArmchair } from "@tabler/icons-react";
import { useEffect } from "react";
import { Redirect, useParams } from "wouter";
import { boardAddress } from "../desk/addresses";
import { deskText } from "../desk/text";
import { type Building, usePlaces } from "../forms/places";
import { text } from "../text";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Board } from "./Board";
import { boardText } from "./text";

/** A desk stands in one room, so its board opens where it was last. */
const LAST_ROOM = "carrel-board-room";

export function BoardPage() {
  useDocumentTitle(text.pageTitle(deskText.sections.board));
  const { roomId } = useParams<{ roomId?: string }>();
  useEffect(() => void (roomId && localStorage.setItem(LAST_ROOM, roomId)), [roomId]);

  function content(buildings: Building[]) {
    const ids = buildings.flatMap(({ rooms }) => rooms).map(({ id }) => id);
    if (roomId && ids.includes(roomId)) return <Board key={roomId} buildings={buildings} roomId={roomId} />;
    if (roomId)
      return <Empty icon={IconArmchair} title={boardText.noSuchRoom} hint={boardText.noSuchRoomHint} />;
    const usual = ids.find((id) => id === localStorage.getItem(LAST_ROOM)) ?? ids[0];
    if (usual) return <Redirect to={boardAddress(usual)} replace />;
    return <Empty icon={IconArmchair} title={boardText.noRooms} hint={boardText.noRoomsHint} />;
  }

  return <Loaded load={usePlaces()}>{({ buildings }) => content(buildings)}</Loaded>;
}
