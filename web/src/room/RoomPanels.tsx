import { Alert, Anchor } from "@mantine/core";
import { IconHourglass } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { ReservationList } from "../reservations/ReservationList";
import { AnySeat } from "../seat/AnySeat";
import { SeatPanel } from "../seat/SeatPanel";
import { lazy } from "../ui/lazy";
import { waitlistText } from "../waitlist/text";
import type { Search } from "./useSearch";

const DrawPanel = lazy(async () => (await import("../draw/DrawPanel")).DrawPanel);
const WaitlistDialog = lazy(async () => (await import("../waitlist/WaitlistDialog")).WaitlistDialog);

/** What the reader can do next, above what they already hold. */
export function RoomPanels({ search }: { search: Search }) {
  const { day, selected, moving, held, seats, isCurrent } = search;
  const { period } = search.wish;
  const wishKey = JSON.stringify([period?.start, period?.end, search.filter]);
  const [joinedFor, setJoinedFor] = useState<string>();
  const hasJoined = joinedFor === wishKey && held.length === 0;
  // An offer ends the wait, and so must not bring the notice back when it is declined.
  if (joinedFor === wishKey && held.length > 0) setJoinedFor(undefined);

  function nextStep() {
    if (search.isDraw) return <DrawPanel key={day} search={search} />;
    if (!isCurrent || seats.length === 0) return null;
    if (selected) return <SeatPanel key={selected.id} search={search} seat={selected} />;
    if (!period || moving || held.length > 0 || hasJoined) return null;
    return <AnySeat key={wishKey} search={search} period={period} />;
  }

  function joined() {
    setJoinedFor(wishKey);
    search.select(undefined);
  }

  return (
    <>
      {nextStep()}
      {hasJoined && (
        <Alert role="status" icon={<IconHourglass />} title={waitlistText.joined} p="sm">
          <Anchor component={Link} href="/my" inherit fw={600}>
            {waitlistText.seePlace}
          </Anchor>
        </Alert>
      )}
      {!moving && <ReservationList />}
      {search.isWaitlistOpen && period && (
        <WaitlistDialog search={search} period={period} onJoined={joined} />
      )}
    </>
  );
}
