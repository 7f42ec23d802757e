import { Button, Group, Text } from "@mantine/core";
import { IconHeartFilled } from "@tabler/icons-react";
import { Link } from "wouter";
import { roomAddress, usePurpose } from "../room/address";
import { seatText } from "../seat/text";
import { favouritesText } from "./text";
import { useFavourites } from "./useFavourites";

/** Each opens its seat's panel, where one more tap reserves it. */
export function FavouriteLinks() {
  const { seats } = useFavourites();
  const { move } = usePurpose();
  if (seats.length === 0) return null;

  return (
    <Group component="nav" aria-label={favouritesText.title} gap="xs" mt="md">
      {seats.map(({ id, label, room }) => (
        <Button
          key={id}
          component={Link}
          href={roomAddress(room.id, label, { move })}
          variant="default"
          radius="xl"
          maw="100%"
          leftSection={<IconHeartFilled size={16} color="var(--alarm)" />}
        >
          {seatText.name(label)}{" "}
          <Text span size="sm" c="dimmed" ml={6} truncate>
            {room.name}
          </Text>
        </Button>
      ))}
    </Group>
  );
}
