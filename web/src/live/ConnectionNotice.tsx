import { Badge } from "@mantine/core";
import { IconWifiOff } from "@tabler/icons-react";
import { shellText } from "../app/text";
import { useConnection } from "./SocketProvider";

export function ConnectionNotice() {
  if (!useConnection().lost) return null;
  return (
    <Badge
      color="yellow.4"
      autoContrast
      size="lg"
      variant="filled"
      w="max-content"
      leftSection={<IconWifiOff size={15} />}
    >
      {shellText.reconnecting}
    </Badge>
  );
}
