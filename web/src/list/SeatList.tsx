import { Button, Checkbox, Group, Stack, Text, TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { byName } from "../filter/filter";
import { isFree } from "../map/availability";
import type { Seat } from "../map/seat";
import type { Search } from "../room/useSearch";
import { text } from "../text";
import classes from "./SeatList.module.css";
import { SeatRow } from "./SeatRow";
import { listText } from "./text";

const PAGE = 40;

/** The seats that pass the filter, favourites first. It draws a page at a time, so a big room costs no more. */
export function SeatList({ search }: { search: Search }) {
  const [typed, setTyped] = useState("");
  const [freeOnly, setFreeOnly] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const { matching, favourites, lookOf } = search;

  const wanted = typed.trim().toLowerCase();
  const rank = ({ id }: Seat) => (favourites.ids.has(id) ? 0 : 1);
  const seats = matching
    .filter((seat) => seat.label.toLowerCase().includes(wanted) && (!freeOnly || isFree(lookOf(seat))))
    .sort((a, b) => rank(a) - rank(b) || byName(a.label, b.label));

  return (
    <div className={classes.scroller}>
      <Stack gap="xs" maw={760} mx="auto">
        <Group wrap="nowrap">
          <TextInput
            type="search"
            flex={1}
            classNames={{ input: classes.find }}
            aria-label={listText.find}
            placeholder={listText.find}
            leftSection={<IconSearch size={16} />}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Checkbox
            label={listText.freeOnly}
            checked={freeOnly}
            onChange={({ target }) => setFreeOnly(target.checked)}
          />
        </Group>
        {/* The count of free seats changes all the time, and would never stop being read out. */}
        <Text role="status" aria-live={freeOnly ? "off" : "polite"} size="sm" c="dimmed">
          {seats.length > 0 ? listText.count(seats.length) : listText.none}
        </Text>
        <ul className={classes.rows} aria-label={listText.name}>
          {seats.slice(0, shown).map((seat) => (
            <SeatRow key={seat.id} search={search} seat={seat} />
          ))}
        </ul>
        {seats.length > shown && (
          <Button variant="default" onClick={() => setShown(shown + PAGE)}>
            {text.showMore}
          </Button>
        )}
      </Stack>
    </div>
  );
}
