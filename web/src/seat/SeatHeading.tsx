import { ActionIcon, CloseButton, Group, Text, TextInput, Title } from "@mantine/core";
import { IconShare2 } from "@tabler/icons-react";
import { useAction } from "../api/useAction";
import { FavouriteButton } from "../favourites/FavouriteButton";
import { LookName } from "../map/LookName";
import type { Seat } from "../map/seat";
import { roomAddress } from "../room/address";
import type { Search } from "../room/useSearch";
import { ProblemAlert } from "../ui/ProblemAlert";
import { seatText } from "./text";
import { useShare } from "./useShare";

type Props = { search: Search; seat: Seat; titleId: string; onClose: () => void };

export function SeatHeading({ search: { room, favourites, lookOf }, seat, titleId, onClose }: Props) {
  const name = seatText.name(seat.label);
  const url = location.origin + roomAddress(room.id, seat.label);
  const { share, copied, failed } = useShare(`${name} · ${room.name}`, url);
  const { run, problem } = useAction();

  return (
    <>
      <Group gap={0} wrap="nowrap" align="flex-start">
        <Group gap="0 12px" mr="auto" mih={34}>
          <Title id={titleId} order={2} size="h3">
            {name}
          </Title>
          <Text component="span" role="status" size="sm" c="dimmed">
            {copied ? seatText.copied : <LookName look={lookOf(seat)} />}
          </Text>
        </Group>
        <FavouriteButton seatId={seat.id} favourites={favourites} run={run} />
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={seatText.share}
          title={seatText.share}
          onClick={share}
        >
          <IconShare2 size={20} />
        </ActionIcon>
        <CloseButton size="lg" onClick={onClose} />
      </Group>
      {failed && (
        <TextInput
          label={seatText.link}
          value={url}
          readOnly
          autoFocus
          onFocus={({ target }) => target.select()}
        />
      )}
      <ProblemAlert problem={problem} />
    </>
  );
}
