import { type ComponentType, lazy } from "react";

/** A page whose script is fetched when it is first shown. It takes no props, and reads its address itself. */
export function lazyPage<Name extends string>(load: () => Promise<Record<Name, ComponentType>>, name: Name) {
  return lazy<ComponentType<object>>(async () => ({ default: (await load())[name] }));
}
