import { Button, Group, SimpleGrid } from "@mantine/core";
import { IconLayoutDashboard, IconMap2, IconPencil, IconQrcode } from "@tabler/icons-react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useIdInAddress } from "../address/useIdInAddress";
import { client } from "../api/client";
import { roomAddresses } from "../desk/addresses";
import { deskText } from "../desk/text";
import { DeleteButton } from "../forms/DeleteButton";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { RoomDelete } from "./mutations";
import { RoomDetailsCard } from "./RoomDetailsCard";
import { RoomHoursCard } from "./RoomHoursCard";
import { RoomPolicyCard } from "./RoomPolicyCard";
import { useRoomSettings } from "./roomSettings";
import { placesText } from "./text";
import { VisibilityButton, VisibilityTag } from "./Visibility";

const back = { href: "/staff/rooms", name: deskText.sections.rooms };

const links = [
  ["plan", IconPencil],
  ["labels", IconQrcode],
  ["board", IconLayoutDashboard],
  ["map", IconMap2],
] as const;

export function RoomSettingsPage() {
  const id = useIdInAddress();
  const load = useRoomSettings(id);
  const { room: words, remove } = placesText;

  return (
    <Loaded load={load}>
      {({ room, policies }) =>
        room ? (
          <Page
            key={room.id}
            narrow
            back={back}
            title={room.name}
            intro={`${room.building.name} · ${words.seatCount(room.seatCount)}`}
            actions={
              <>
                <VisibilityTag hidden={room.hidden} />
                <VisibilityButton room={room} onDone={load.reload} />
              </>
            }
          >
            <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs">
              {links.map(([page, Picture]) => (
                <Button
                  key={page}
                  component={Link}
                  href={roomAddresses(id)[page]}
                  variant="default"
                  px="xs"
                  leftSection={<Picture size={18} stroke={1.7} />}
                >
                  {placesText.links[page]}
                </Button>
              ))}
            </SimpleGrid>
            <RoomDetailsCard room={room} onSaved={load.reload} />
            <RoomHoursCard room={room} />
            <RoomPolicyCard room={room} policies={policies} />
            <Group>
              <DeleteButton
                name={remove.name}
                question={remove.title(room.name)}
                hint={remove.hint}
                send={() => client.mutation(RoomDelete, { input: { id } })}
                onDone={() => navigate(back.href, { replace: true })}
              />
            </Group>
          </Page>
        ) : (
          <NotFound title={words.missing} hint={words.missingHint} />
        )
      }
    </Loaded>
  );
}
