import { useWindowEvent } from "@mantine/hooks";

/** Runs when the reader comes back to the tab: what is not pushed to the page may have changed meanwhile. */
export function useOnReturn(action: () => void) {
  useWindowEvent("visibilitychange", () => {
    if (document.visibilityState === "visible") action();
  });
}
