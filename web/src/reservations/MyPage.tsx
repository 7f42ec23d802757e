import { Button } from "@mantine/core";
import { IconArmchair } from "@tabler/icons-react";
import { Link } from "wouter";
import { shellText } from "../app/text";
import { StandingLink } from "../standing/StandingLink";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { ProblemAlert } from "../ui/ProblemAlert";
import { MyQueues } from "../waitlist/MyQueues";
import { LostSeat } from "./LostSeat";
import { myText } from "./myText";
import { PastReservations } from "./PastReservations";
import { ReservationCard } from "./ReservationCard";
import { useReservations } from "./ReservationsProvider";

export function MyPage() {
  const { reservations, loaded, problem } = useReservations();
  return (
    <Page narrow title={shellText.tabs.mine}>
      <LostSeat />
      <ProblemAlert problem={problem} />
      {reservations.map((reservation) => (
        <ReservationCard key={reservation.id} reservation={reservation} />
      ))}
      {loaded && reservations.length === 0 && (
        <Empty icon={IconArmchair} title={myText.none} hint={myText.noneHint}>
          <Button component={Link} href="/">
            {myText.reserve}
          </Button>
        </Empty>
      )}
      <MyQueues />
      <StandingLink />
      <PastReservations />
    </Page>
  );
}
