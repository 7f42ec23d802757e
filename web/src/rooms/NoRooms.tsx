import { Code } from "@mantine/core";
import { IconArmchair } from "@tabler/icons-react";
import { Empty } from "../ui/Empty";
import { roomsText } from "./text";

export function NoRooms({ canImport }: { canImport: boolean }) {
  const { none, noneHint, noneHintForAdmin, importCommand } = roomsText;
  return (
    <Empty icon={IconArmchair} title={none} hint={canImport ? noneHintForAdmin : noneHint}>
      {canImport && (
        <Code p="sm" bg="var(--surface)" bd="1px solid var(--line)">
          {importCommand}
        </Code>
      )}
    </Empty>
  );
}
