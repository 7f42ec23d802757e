import { ActionIcon, CloseButton, Text } from "@mantine/core";
import { IconChevronLeft } from "@tabler/icons-react";
import classes from "./Draw.module.css";
import { drawText } from "./text";
import { MOST_RANKED, type Ranking } from "./useRanking";

export function RankedSeats({
  ranking: { seats, raise, toggle },
  roomId,
}: {
  ranking: Ranking;
  roomId: string;
}) {
  if (seats.length === 0) return <Text size="sm">{drawText.howToRank(MOST_RANKED)}</Text>;

  return (
    <>
      <ol className={classes.ranking} aria-label={drawText.ranking}>
        {seats.map((seat, place) => (
          <li key={seat.id}>
            <b>{place + 1}</b>
            {seat.room && seat.room.id !== roomId ? `${seat.label} · ${seat.room.name}` : seat.label}
            {place > 0 && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={drawText.raise(seat.label)}
                title={drawText.raise(seat.label)}
                onClick={() => raise(seat)}
              >
                <IconChevronLeft size={16} />
              </ActionIcon>
            )}
            <CloseButton
              iconSize={16}
              aria-label={drawText.remove(seat.label)}
              onClick={() => toggle(seat)}
            />
          </li>
        ))}
      </ol>
      {seats.length === MOST_RANKED && (
        <Text role="status" size="sm" c="dimmed">
          {drawText.rankingFull(MOST_RANKED)}
        </Text>
      )}
    </>
  );
}
