import type { Client } from "graphql-ws";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { openSocket } from "./socket";

type Connection = { socket?: Client; lost: boolean };

const ConnectionContext = createContext<Connection>({ lost: false });

export const useConnection = () => use(ConnectionContext);

/** Holds one socket for as long as someone is signed in. */
export function SocketProvider({ children }: { children: ReactNode }) {
  const [connection, setConnection] = useState<Connection>({ lost: false });

  useEffect(() => {
    let current = true;
    const socket = openSocket((lost) => current && setConnection({ socket, lost }));
    setConnection({ socket, lost: false });
    return () => {
      current = false;
      // Disposing rejects if the socket never opened, and then there is nothing left to close.
      Promise.resolve(socket.dispose()).catch(() => {});
    };
  }, []);

  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}
