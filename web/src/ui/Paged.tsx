import { Button, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { Pages } from "../api/usePages";
import { text } from "../text";
import { Loaded } from "./Loaded";
import { ProblemAlert } from "./ProblemAlert";

type Props<Item> = { pages: Pages<Item>; empty: ReactNode; children: (items: Item[]) => ReactNode };

/** A list that grows by a page at each press. */
export function Paged<Item>({ pages, empty, children }: Props<Item>) {
  return (
    <Loaded load={pages}>
      {(items) => (
        <Stack>
          {items.length > 0 ? children(items) : empty}
          <ProblemAlert problem={pages.problem} />
          {pages.more && (
            <Button variant="default" mx="auto" loading={pages.pending} onClick={pages.more}>
              {text.showMore}
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
