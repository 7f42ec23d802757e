import { Route, Switch } from "wouter";
import type { Viewer } from "../account/viewer";
import { SocketProvider } from "../live/SocketProvider";
import { ReservationsProvider } from "../reservations/ReservationsProvider";
import { RoomPage } from "../room/RoomPage";
import { RoomsPage } from "../rooms/RoomsPage";
import { text } from "../text";
import { NotFound } from "../ui/NotFound";
import { Header } from "./Header";

export function SignedIn({ viewer }: { viewer: Viewer }) {
  return (
    <SocketProvider>
      <ReservationsProvider>
        <Header viewer={viewer} />
        <main>
          <Switch>
            <Route path="/">
              <RoomsPage canImport={viewer.role === "ADMIN"} />
            </Route>
            <Route path="/rooms/:id">{({ id }) => <RoomPage key={id} id={decodeURIComponent(id)} />}</Route>
            <Route>
              <NotFound title={text.shell.notFound} hint={text.shell.notFoundHint} />
            </Route>
          </Switch>
        </main>
      </ReservationsProvider>
    </SocketProvider>
  );
}
