import { useQuery } from "urql";
import { graphql } from "../api/graphql";
import type { Problem } from "../api/problem";
import { accountText } from "./text";

const SignInOptionsQuery = graphql(`
  query SignInOptions {
    signInOptions {
      provider
      mail
      registration
      registrationDomains
    }
  }
`);

/** The ways in that the operator has set up, once they are known. */
export function useSignInOptions() {
  const options = useQuery({ query: SignInOptionsQuery })[0].data?.signInOptions;
  return (
    options && { ...options, provider: options.provider === "" ? accountText.provider : options.provider }
  );
}

const FAILURE = "signInFailure";

/** Leads to the identity provider, and back to this page. */
export function providerAddress(purpose?: "link"): string {
  const here = new URL(location.href);
  here.searchParams.delete(FAILURE);
  return `/auth/oidc?${new URLSearchParams({ next: here.href, ...(purpose && { link: "" }) })}`;
}

/** Why the browser came back from the provider without a sign-in or a link, if it did. */
export function providerProblem(title: string): Problem | undefined {
  const code = new URLSearchParams(location.search).get(FAILURE);
  const known = Object.entries(accountText.providerFailures).find(([each]) => each === code);
  if (code) return { title, detail: known?.[1] ?? accountText.providerDown };
}
