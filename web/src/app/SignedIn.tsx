import { Route, Switch } from "wouter";
import { useAccountLanguage } from "../account/accountLanguage";
import { type Viewer, ViewerContext } from "../account/viewer";
import { SocketProvider } from "../live/SocketProvider";
import { UnreadProvider } from "../notices/UnreadProvider";
import { ReservationsProvider } from "../reservations/ReservationsProvider";
import { RoomPage } from "../room/RoomPage";
import { RoomsPage } from "../rooms/RoomsPage";
import { lazyPage } from "../ui/lazy";
import { Header } from "./Header";
import { NoSuchPage } from "./NoSuchPage";
import { PageBoundary } from "./PageBoundary";

const MyPage = lazyPage(() => import("../reservations/MyPage"), "MyPage");
const StandingPage = lazyPage(() => import("../standing/StandingPage"), "StandingPage");
const NoticesPage = lazyPage(() => import("../notices/NoticesPage"), "NoticesPage");
const AccountPage = lazyPage(() => import("../account/AccountPage"), "AccountPage");
const LabelPage = lazyPage(() => import("../scan/LabelPage"), "LabelPage");
const HerePage = lazyPage(() => import("../scan/HerePage"), "HerePage");
const RoundsPage = lazyPage(() => import("../topics/RoundsPage"), "RoundsPage");
const RoundPage = lazyPage(() => import("../topics/RoundPage"), "RoundPage");
const Desk = lazyPage(() => import("../desk/Desk"), "Desk");

export function SignedIn({ viewer }: { viewer: Viewer }) {
  useAccountLanguage(viewer);
  return (
    <ViewerContext value={viewer}>
      <SocketProvider>
        <ReservationsProvider>
          <UnreadProvider>
            <Header />
            <main>
              <PageBoundary>
                <Switch>
                  <Route path="/">
                    <RoomsPage canImport={viewer.role === "ADMIN"} />
                  </Route>
                  <Route path="/rooms/:id">
                    {({ id }) => <RoomPage key={id} id={decodeURIComponent(id)} />}
                  </Route>
                  <Route path="/seats/:id" component={LabelPage} />
                  <Route path="/here/:id" component={HerePage} />
                  <Route path="/my" component={MyPage} />
                  <Route path="/my/standing" component={StandingPage} />
                  <Route path="/topics" component={RoundsPage} />
                  <Route path="/topics/:id/:part?" component={RoundPage} />
                  <Route path="/notices" component={NoticesPage} />
                  <Route path="/account" component={AccountPage} />
                  {viewer.role !== "READER" && <Route path="/staff/*?" component={Desk} />}
                  <Route component={NoSuchPage} />
                </Switch>
              </PageBoundary>
            </main>
          </UnreadProvider>
        </ReservationsProvider>
      </SocketProvider>
    </ViewerContext>
  );
}
