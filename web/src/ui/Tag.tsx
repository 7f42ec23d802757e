import { Badge } from "@mantine/core";
import type { ReactNode } from "react";

const tones = {
  plain: { bg: "var(--taken)", c: "var(--ink)" },
  good: { bg: "var(--free)", c: "var(--free-ink)" },
  held: { bg: "var(--reserved)", c: "var(--ink)" },
  waiting: { bg: "var(--away)", c: "var(--ink)" },
  bad: { bg: "var(--alarm-wash)", c: "var(--alarm)" },
};

export type Tone = keyof typeof tones;

/** A state in a word or two, in colours that stay legible in light and dark. */
export function Tag({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <Badge {...tones[tone]} flex="none" fw={600}>
      {children}
    </Badge>
  );
}
