import { Center, Loader } from "@mantine/core";
import { text } from "../text";

export function Loading() {
  return (
    <Center py={80} role="status" aria-label={text.loading}>
      <Loader type="dots" />
    </Center>
  );
}
