import { Button } from "@mantine/core";
import { IconMap } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LostSeat } from "../reservations/LostSeat";
import { useReservations } from "../reservations/ReservationsProvider";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { scanText } from "./text";

type Props = { title: string; intro: string; map: string; children: ReactNode };

/** The page that a scan opens. What it offers depends on the reader's reservations, so it waits for them. */
export function ScanFrame({ title, intro, map, children }: Props) {
  const { loaded, problem, reload } = useReservations();
  return (
    <Page narrow title={title} intro={intro}>
      <LostSeat />
      <Loaded load={{ data: loaded, problem, reload }}>{() => children}</Loaded>
      <Button component={Link} href={map} variant="subtle" leftSection={<IconMap size={18} />}>
        {scanText.map}
      </Button>
    </Page>
  );
}
