import { Button } from "@mantine/core";
import { IconArmchair } from "@tabler/icons-react";
import { Link } from "wouter";
import { Empty } from "../ui/Empty";
import { roomsText } from "./text";

export function NoRooms({ canImport }: { canImport: boolean }) {
  const { none, noneHint, noneHintForAdmin, setUp } = roomsText;
  return (
    <Empty icon={IconArmchair} title={none} hint={canImport ? noneHintForAdmin : noneHint}>
      {canImport && (
        <Button component={Link} href="/staff/start">
          {setUp}
        </Button>
      )}
    </Empty>
  );
}
