import { Button, Group, Text } from "@mantine/core";
import { Link } from "wouter";
import { useAction } from "../api/useAction";
import { roomAddress } from "../room/address";
import { describeInstant } from "../time/zone";
import { ProblemAlert } from "../ui/ProblemAlert";
import { QueueCard } from "../waitlist/QueueCard";
import type { DrawEntry } from "../waitlist/queues";
import { DrawProof } from "./DrawProof";
import { drawText } from "./text";
import { withdraw } from "./withdraw";

export function DrawEntryCard({ entry, onChange }: { entry: DrawEntry; onChange: () => void }) {
  const { run, pending, problem } = useAction();
  const { room, draw, position, reservation } = entry;
  if (!room || !draw) return null;
  const zone = room.building.timeZone;

  return (
    <QueueCard
      kind={drawText.kind}
      place={room.name}
      zone={zone}
      entry={entry}
      terms={[entry.anyRoom && drawText.anyRoom]}
    >
      <Text size="sm" fw={600}>
        {position
          ? `${drawText.turn(position, draw.entryCount)} ${reservation ? drawText.won(reservation.seat.label) : drawText.lost}`
          : drawText.madeAt(describeInstant(Date.parse(draw.closesAt), zone, Date.now()))}
      </Text>
      <DrawProof seedHash={draw.seedHash} seed={draw.seed} pseudonym={entry.pseudonym} />
      <ProblemAlert problem={problem} />
      {!position && (
        <Group grow gap="xs">
          <Button
            component={Link}
            href={roomAddress(room.id, undefined, { day: draw.date })}
            variant="default"
          >
            {drawText.change}
          </Button>
          <Button
            variant="default"
            loading={pending}
            onClick={() => run(withdraw(room.id, draw.date)).then(onChange)}
          >
            {drawText.withdraw}
          </Button>
        </Group>
      )}
    </QueueCard>
  );
}
