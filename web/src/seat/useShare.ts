import { useClipboard } from "@mantine/hooks";

/** Passes a link on by the device's share sheet, or else its clipboard. Over plain HTTP it has neither. */
export function useShare(title: string, url: string) {
  const { copy, copied, error } = useClipboard({ timeout: 4000 });

  function share() {
    if (!navigator.share) return copy(url);
    navigator.share({ title, url }).catch(({ name }: DOMException) => name === "AbortError" || copy(url));
  }

  return { share, copied, failed: !!error };
}
