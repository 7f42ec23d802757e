import { useComputedColorScheme } from "@mantine/core";
import { useEffect } from "react";

/** Tints the browser's own bars to match the header, in light and in dark. */
export function ThemeColour() {
  const scheme = useComputedColorScheme();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the token's value follows the scheme.
  useEffect(() => {
    const surface = getComputedStyle(document.documentElement).getPropertyValue("--surface");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", surface);
  }, [scheme]);
  return null;
}
