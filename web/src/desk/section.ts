import type { Icon } from "@tabler/icons-react";
import type { ComponentType } from "react";

/** An entry in the desk's menu, and the pages behind it by their address. The entry links to the first. */
export type Section = { name: string; icon: Icon; pages: Record<string, ComponentType<object>> };
