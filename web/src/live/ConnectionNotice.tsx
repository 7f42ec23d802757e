import { Badge } from "@mantine/core";
import { IconWifiOff } from "@tabler/icons-react";
import { text } from "../text";
import { useConnection } from "./SocketProvider";

export function ConnectionNotice() {
  if (!useConnection().lost) return null;
  return (
    <Badge
      color="yellow.4"
      autoContrast
      size="lg"
      tt="none"
      w="max-content"
      leftSection={<IconWifiOff size={15} />}
    >
      {text.shell.reconnecting}
    </Badge>
  );
}
