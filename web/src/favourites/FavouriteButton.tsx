import { ActionIcon } from "@mantine/core";
import { IconHeart, IconHeartFilled } from "@tabler/icons-react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import type { useAction } from "../api/useAction";
import { favouritesText } from "./text";
import type { Favourites } from "./useFavourites";

const SeatFavour = graphql(
  `
    mutation SeatFavour($input: SeatFavourInput!) {
      result: seatFavour(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

type Props = { seatId: string; favourites: Favourites; run: ReturnType<typeof useAction>["run"] };

export function FavouriteButton({ seatId, favourites, run }: Props) {
  const isOn = favourites.ids.has(seatId);
  const Heart = isOn ? IconHeartFilled : IconHeart;
  const toggle = () => run(client.mutation(SeatFavour, { input: { id: seatId, favourite: !isOn } }));

  return (
    <ActionIcon
      variant="subtle"
      size="lg"
      color={isOn ? "danger" : "gray"}
      aria-label={favouritesText.one}
      title={favouritesText.one}
      aria-pressed={isOn}
      onClick={() => toggle().then(favourites.reload)}
    >
      <Heart size={20} />
    </ActionIcon>
  );
}
