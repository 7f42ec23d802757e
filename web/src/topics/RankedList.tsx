import { ActionIcon, CloseButton, Text } from "@mantine/core";
import { IconArrowDown, IconArrowUp } from "@tabler/icons-react";
import classes from "./Topics.module.css";
import { topicsText } from "./text";

type Props<Item> = {
  name: string;
  items: Item[];
  describe: (item: Item) => { name: string; detail: string };
  /** Without it the list is only shown. */
  onChange?: (items: Item[]) => void;
};

/** A list, best first, that is put in order with buttons. */
export function RankedList<Item extends { id: string }>({ name, items, describe, onChange }: Props<Item>) {
  const words = topicsText.ranking;
  return (
    <ol className={classes.ranked} aria-label={name}>
      {items.map((item, place) => {
        const { name, detail } = describe(item);
        const others = items.toSpliced(place, 1);
        const moves = [
          { label: words.raise(name), Picture: IconArrowUp, to: place - 1 },
          { label: words.lower(name), Picture: IconArrowDown, to: place + 1 },
        ];
        return (
          <li key={item.id}>
            <b>{place + 1}</b>
            <RankedName name={name} detail={detail} />
            {onChange &&
              moves.map(({ label, Picture, to }) => (
                // A button that became disabled would lose the focus.
                <ActionIcon
                  key={label}
                  variant="subtle"
                  color="gray"
                  aria-label={label}
                  aria-disabled={!items[to]}
                  opacity={items[to] ? 1 : 0.3}
                  onClick={() => items[to] && onChange(others.toSpliced(to, 0, item))}
                >
                  <Picture size={16} />
                </ActionIcon>
              ))}
            {onChange && (
              <CloseButton iconSize={16} aria-label={words.remove(name)} onClick={() => onChange(others)} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function RankedName({ name, detail }: { name: string; detail: string }) {
  return (
    <div>
      <Text size="sm" fw={550}>
        {name}
      </Text>
      <Text size="xs" c="dimmed">
        {detail}
      </Text>
    </div>
  );
}
