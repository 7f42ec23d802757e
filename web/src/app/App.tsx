import { MantineProvider } from "@mantine/core";
import { Provider } from "urql";
import { Route, Switch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { PasswordPage } from "../account/PasswordPage";
import { SetupPage } from "../account/SetupPage";
import { client } from "../api/client";
import { lazyPage } from "../ui/lazy";
import { cssVariables, theme } from "../ui/theme";
import { PageBoundary } from "./PageBoundary";
import { SignInGate } from "./SignInGate";
import { ThemeColour } from "./ThemeColour";

const DoorPage = lazyPage(() => import("../door/DoorPage"), "DoorPage");
const ForgotPage = lazyPage(() => import("../recovery/ForgotPage"), "ForgotPage");
const RegisterPage = lazyPage(() => import("../recovery/RegisterPage"), "RegisterPage");

/** Replaces the address, so that a used link does not stay in the history. */
const leaveLink = () => navigate("/", { replace: true });

export function App() {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <ThemeColour />
      <Provider value={client}>
        <PageBoundary>
          <Switch>
            <Route path="/setup">
              <SetupPage onSignedIn={() => navigate("/staff/start?first", { replace: true })} />
            </Route>
            <Route path="/password">
              <PasswordPage onSignedIn={leaveLink} />
            </Route>
            <Route path="/forgot" component={ForgotPage} />
            <Route path="/register" component={RegisterPage} />
            <Route path="/door" component={DoorPage} />
            <Route>
              <SignInGate />
            </Route>
          </Switch>
        </PageBoundary>
      </Provider>
    </MantineProvider>
  );
}
