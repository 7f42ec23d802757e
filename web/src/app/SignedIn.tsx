import { Suspense } from "react";
import { Route, Switch } from "wouter";
import { type Viewer, ViewerContext } from "../account/viewer";
import { SocketProvider } from "../live/SocketProvider";
import { ReservationsProvider } from "../reservations/ReservationsProvider";
import { RoomPage } from "../room/RoomPage";
import { RoomsPage } from "../rooms/RoomsPage";
import { Loading } from "../ui/Loading";
import { lazyPage } from "../ui/lazyPage";
import { Header } from "./Header";
import { NoSuchPage } from "./NoSuchPage";

const Desk = lazyPage(() => import("../desk/Desk"), "Desk");

export function SignedIn({ viewer }: { viewer: Viewer }) {
  return (
    <ViewerContext value={viewer}>
      <SocketProvider>
        <ReservationsProvider>
          <Header viewer={viewer} />
          <main>
            <Suspense fallback={<Loading />}>
              <Switch>
                <Route path="/">
                  <RoomsPage canImport={viewer.role === "ADMIN"} />
                </Route>
                <Route path="/rooms/:id">
                  {({ id }) => <RoomPage key={id} id={decodeURIComponent(id)} />}
                </Route>
                {viewer.role !== "READER" && <Route path="/staff/*?" component={Desk} />}
                <Route component={NoSuchPage} />
              </Switch>
            </Suspense>
          </main>
        </ReservationsProvider>
      </SocketProvider>
    </ViewerContext>
  );
}
