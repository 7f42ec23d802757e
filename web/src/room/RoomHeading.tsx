import { ActionIcon, Group, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconArrowLeft } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { roomsText } from "../rooms/text";
import { text } from "../text";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { clockTime } from "../time/zone";
import { roomsAddress, usePurpose } from "./address";
import classes from "./RoomView.module.css";
import type { Room } from "./room";
import { roomText } from "./text";

export function RoomHeading({
  room: { name, floor, building },
  children,
}: {
  room: Room;
  children: ReactNode;
}) {
  useDocumentTitle(text.pageTitle(name));
  const time = clockTime(useNow(MINUTE), building.timeZone);
  const facts = [building.name, floor && roomsText.floor(floor), roomText.localTime(time)];

  const back = roomsAddress(usePurpose());

  return (
    <Group gap="sm" wrap="nowrap">
      <ActionIcon component={Link} href={back} variant="default" size="lg" aria-label={roomsText.all}>
        <IconArrowLeft size={18} />
      </ActionIcon>
      <div className={classes.heading}>
        <Title size="h4" lh={1.25}>
          {name}
        </Title>
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(" · ")}
        </Text>
      </div>
      {children}
    </Group>
  );
}
