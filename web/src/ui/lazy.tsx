import { type ComponentType, useEffect, useState } from "react";
import { Loading } from "./Loading";

/**
 * A page whose script is fetched when it is first shown. It takes no props, and reads its address itself.
 * It does without `React.lazy`, whose fallback stays for 300 ms however soon the script comes.
 */
export function lazyPage<Name extends string>(load: () => Promise<Record<Name, ComponentType>>, name: Name) {
  let loaded: ComponentType | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: It is called once for each page, as its module loads.
  return function LazyPage() {
    const [{ Page, failure }, setState] = useState<{ Page?: ComponentType; failure?: unknown }>({
      Page: loaded,
    });
    useEffect(() => {
      if (Page) return;
      load().then(
        (script) => {
          loaded = script[name];
          setState({ Page: loaded });
        },
        (failure) => setState({ failure }),
      );
    }, [Page]);
    if (failure) throw failure;
    return Page ? <Page /> : <Loading />;
  };
}
