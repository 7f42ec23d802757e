import { Button, Checkbox, Group, Stack, Text, Title } from "@mantine/core";
import { IconCircleCheckFilled } from "@tabler/icons-react";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { client } from "../api/client";
import { useAction } from "../api/useAction";
import type { Search } from "../room/useSearch";
import { Refused } from "../seat/Refused";
import { useTaking } from "../seat/useTaking";
import { parseInterval, toTimes } from "../time/interval";
import { describeInstant } from "../time/zone";
import { ProblemAlert } from "../ui/ProblemAlert";
import { DrawProof } from "./DrawProof";
import { type Draw, DrawEnter } from "./operations";
import { RankedSeats } from "./RankedSeats";
import { drawText } from "./text";
import { withdraw } from "./withdraw";

type Props = { search: Search; draw: Draw; onChange: () => void };

/** Makes, changes or withdraws the reader's entry, from the period chosen and the seats picked on the map. */
export function DrawForm({ search, draw, onChange }: Props) {
  const { room, day, zone, ranking, wish } = search;
  const { entry } = draw;
  const heading = useId();
  const [anyRoom, setAnyRoom] = useState(entry?.anyRoom ?? false);
  const [autoAccept, setAutoAccept] = useState(entry?.autoAccept ?? false);
  const entering = useTaking(onChange);
  const leaving = useAction();

  const showEntry = useEffectEvent(() => {
    if (!entry) return;
    ranking.setSeats(entry.seats);
    search.choose({ day, ...parseInterval(entry) });
  });
  useEffect(() => showEntry(), []);

  const seatIds = ranking.seats.map(({ id }) => id);
  const isAny = seatIds.length === 0;
  const input = wish.period && {
    roomId: room.id,
    ...toTimes(wish.period),
    seatIds,
    anyRoom: isAny && anyRoom,
    autoAccept,
  };
  const stored = entry && {
    roomId: isAny ? entry.room?.id : room.id,
    ...toTimes(parseInterval(entry)),
    seatIds: entry.seats.map(({ id }) => id),
    anyRoom: entry.anyRoom,
    autoAccept: entry.autoAccept,
  };
  const invitation = isAny ? drawText.enterForAny : drawText.enterFor(seatIds.length);

  return (
    <Stack component="section" aria-labelledby={heading} gap="xs">
      <div>
        <Group gap={6} wrap="nowrap" aria-live="polite">
          {entry && <IconCircleCheckFilled size={20} color="var(--free-edge)" aria-hidden />}
          <Title id={heading} order={2} size="h4">
            {entry ? drawText.entered : drawText.title}
          </Title>
        </Group>
        <Text size="sm" c="dimmed">
          {drawText.madeAt(describeInstant(Date.parse(draw.closesAt), zone, Date.now()))} ·{" "}
          {drawText.entries(draw.entryCount)}
        </Text>
      </div>
      <RankedSeats ranking={ranking} roomId={room.id} />
      {isAny && (
        <Checkbox
          label={drawText.anyRoom}
          checked={anyRoom}
          onChange={({ target }) => setAnyRoom(target.checked)}
        />
      )}
      <Checkbox
        label={drawText.autoAccept}
        checked={autoAccept}
        onChange={({ target }) => setAutoAccept(target.checked)}
      />
      <Refused search={search} problem={entering.problem} refusal={entering.refusal} />
      <ProblemAlert problem={leaving.problem} />
      <Group grow gap="xs">
        {input && JSON.stringify(input) !== JSON.stringify(stored) && (
          <Button
            loading={entering.pending}
            onClick={() => entering.take(client.mutation(DrawEnter, { input }))}
          >
            {entry ? drawText.saveChanges : invitation}
          </Button>
        )}
        {entry && (
          <Button
            variant="default"
            loading={leaving.pending}
            onClick={() => leaving.run(withdraw(room.id, day)).then(onChange)}
          >
            {drawText.withdraw}
          </Button>
        )}
      </Group>
      <DrawProof seedHash={draw.seedHash} seed={draw.seed} pseudonym={entry?.pseudonym} />
    </Stack>
  );
}
