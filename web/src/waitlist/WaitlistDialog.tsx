import { Button, Checkbox, Group, MultiSelect, NativeSelect, Text } from "@mantine/core";
import { useState } from "react";
import { Link } from "wouter";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { areasOf, featuresOf, MOST_NAMED, matches } from "../filter/filter";
import { FormDialog } from "../forms/FormDialog";
import type { Search } from "../room/useSearch";
import { seatText } from "../seat/text";
import { type Interval, toTimes } from "../time/interval";
import { describeInterval } from "../time/zone";
import { waitlistText } from "./text";

const WaitlistJoin = graphql(
  `
    mutation WaitlistJoin($input: WaitlistJoinInput!) {
      result: waitlistJoin(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = { search: Search; period: Interval; onJoined: () => void };

/** Starts from what the reader was looking at: the seat whose panel is open, or else the filter. */
export function WaitlistDialog({ search, period, onJoined }: Props) {
  const { room, zone, selected, filter, matching } = search;
  const seats = search.seats.filter(({ kind }) => kind === "RESERVABLE");
  // An area is sent as its seats.
  const idsIn = (area: string) => seats.filter((seat) => seat.area === area).map(({ id }) => id);
  const areas = areasOf(seats).filter((area) => idsIn(area).length <= MOST_NAMED);
  const allFeatures = featuresOf(seats);

  const [area, setArea] = useState(selected ? undefined : areas.find((name) => name === filter.area));
  const [features, setFeatures] = useState(selected ? [] : filter.features);
  const [chosen, setChosen] = useState(
    selected ? [selected] : filter.among ? matching.filter(({ kind }) => kind === "RESERVABLE") : [],
  );
  const [autoAccept, setAutoAccept] = useState(false);
  const [isBlocked, setBlocked] = useState(false);
  const chosenIds = chosen.map(({ id }) => id);

  async function join() {
    const seatIds = chosenIds.length === 0 && area ? idsIn(area) : chosenIds;
    const input = { roomId: room.id, ...toTimes(period), seatIds, features, autoAccept };
    const answer = await client.mutation(WaitlistJoin, { input });
    setBlocked(answer.data?.result.userErrors[0]?.code === "BLOCKED");
    return answer;
  }

  return (
    <FormDialog
      title={waitlistText.join}
      intro={waitlistText.intro}
      submit={waitlistText.join}
      send={join}
      onDone={onJoined}
      onClose={search.closeWaitlist}
    >
      <Text fw={600}>
        {room.name} · {describeInterval(period, zone, Date.now())}
      </Text>
      {areas.length > 0 && chosen.length === 0 && (
        <NativeSelect
          label={waitlistText.area}
          data={[{ value: "", label: waitlistText.anyArea }, ...areas]}
          value={area ?? ""}
          onChange={({ target }) => setArea(target.value || undefined)}
        />
      )}
      {allFeatures.length > 0 && (
        <Checkbox.Group label={waitlistText.features} value={features} onChange={setFeatures}>
          <Group gap="xs" mt={6}>
            {allFeatures.map((feature) => (
              <Checkbox key={feature} value={feature} label={feature} mr="xs" />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <MultiSelect
        label={waitlistText.seats}
        placeholder={chosen.length === 0 ? waitlistText.anySeat : undefined}
        data={seats
          .filter((seat) => chosenIds.includes(seat.id) || matches(seat, { area, features }))
          .map(({ id, label }) => ({ value: id, label }))}
        value={chosenIds}
        onChange={(ids) => setChosen(seats.filter(({ id }) => ids.includes(id)))}
        searchable
        limit={30}
        maxValues={MOST_NAMED}
      />
      <Checkbox
        label={waitlistText.autoAccept}
        description={waitlistText.autoAcceptHint}
        checked={autoAccept}
        onChange={({ target }) => setAutoAccept(target.checked)}
      />
      {isBlocked && (
        <Button component={Link} href="/my/standing" variant="default">
          {seatText.seeStanding}
        </Button>
      )}
    </FormDialog>
  );
}
