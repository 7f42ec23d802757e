import { Button } from "@mantine/core";
import { IconMapOff } from "@tabler/icons-react";
import { Link } from "wouter";
import { roomsText } from "../rooms/text";
import { Empty } from "./Empty";

export function NotFound({ title, hint }: { title: string; hint: string }) {
  return (
    <Empty icon={IconMapOff} title={title} hint={hint}>
      <Button component={Link} href="/" variant="default">
        {roomsText.all}
      </Button>
    </Empty>
  );
}
