import { useWindowEvent } from "@mantine/hooks";
import { IconKeyOff } from "@tabler/icons-react";
import { useEffect, useState } from "react";
import { bearer } from "../api/bearer";
import { signInEnded } from "../api/signInEnded";
import { useLoad } from "../api/useLoad";
import { SocketProvider } from "../live/SocketProvider";
import { DeviceScreen } from "./DeviceScreen";
import { Connecting, Message } from "./Message";
import { DeviceQuery } from "./operations";
import { doorText } from "./text";
import { keepToken, takeToken } from "./token";
import { useRetry, useWakeLock } from "./unattended";

type Refusal = keyof typeof doorText.refusals;

const token = takeToken();
bearer.set(token);

export function DoorPage() {
  const [refusal, setRefusal] = useState<Refusal | undefined>(token ? undefined : "missing");
  useEffect(() => signInEnded.listen(() => setRefusal((first) => first ?? "ended")), []);
  // Opening another screen's link here changes only the fragment.
  useWindowEvent("hashchange", () => location.reload());
  useWakeLock();

  if (refusal) return <Message icon={IconKeyOff} {...doorText.refusals[refusal]} />;
  return (
    <SocketProvider>
      <DeviceGate onRefused={setRefusal} />
    </SocketProvider>
  );
}

function DeviceGate({ onRefused }: { onRefused: (refusal: Refusal) => void }) {
  const { data, problem, reload } = useLoad(DeviceQuery, {});
  useRetry(problem, reload);
  const scope = data && !problem ? (data.device?.scope ?? "FULL") : undefined;
  const isScreen = scope !== "FULL" && scope !== "GATE";

  useEffect(() => {
    if (!isScreen) onRefused("unfit");
    else if (scope && token) keepToken(token);
  }, [scope, isScreen, onRefused]);

  return data?.device && isScreen ? <DeviceScreen device={data.device} onStale={reload} /> : <Connecting />;
}
