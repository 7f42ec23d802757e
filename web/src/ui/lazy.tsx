import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Loading } from "./Loading";

/**
 * A component whose script is fetched when it is first shown.
 * It does without `React.lazy`, whose fallback stays for 300 ms however soon the script comes.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, meanwhile?: ReactNode) {
  let loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: It is called once for each part, as its module loads.
  return function Lazy(props: Props) {
    const [{ Part, failure }, setState] = useState<{ Part?: ComponentType<Props>; failure?: unknown }>({
      Part: loaded,
    });
    useEffect(() => {
      if (Part) return;
      load().then(
        (component) => {
          loaded = component;
          setState({ Part: component });
        },
        (failure) => setState({ failure }),
      );
    }, [Part]);
    if (failure) throw failure;
    return Part ? <Part {...props} /> : meanwhile;
  };
}

/** A page takes no props, and reads its address itself. */
export function lazyPage<Name extends string>(load: () => Promise<Record<Name, ComponentType>>, name: Name) {
  return lazy<object>(async () => (await load())[name], <Loading />);
}
