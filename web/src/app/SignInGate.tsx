import { useEffect } from "react";
import { useQuery } from "urql";
import { SignInPage } from "../account/SignInPage";
import { ViewerQuery } from "../account/viewer";
import { describeFailure } from "../api/problem";
import { signInEnded } from "../api/signInEnded";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { SignedIn } from "./SignedIn";

/** Asks for a sign-in without leaving the address, so that a link to a seat survives it. */
export function SignInGate() {
  const [{ data, error }, reload] = useQuery({ query: ViewerQuery });
  useEffect(() => signInEnded.listen(reload), [reload]);

  if (data?.viewer) return <SignedIn key={data.viewer.id} viewer={data.viewer} />;
  if (data) return <SignInPage onSignedIn={reload} />;
  if (error) return <LoadFailure problem={describeFailure(error)} onRetry={reload} />;
  return <Loading />;
}
