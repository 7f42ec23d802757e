import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { boardAddress, personAddress } from "../desk/addresses";
import { type Person, personName } from "../forms/PersonSelect";
import type { PlacedSeat } from "./fields";
import { recordsText } from "./text";

export const holderName = (person: Person | null) => (person ? personName(person) : recordsText.erased);

export const seatName = ({ label, room }: PlacedSeat) => `${room.name} · ${label}`;

export function TextLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Anchor component={Link} href={href} inherit fw={550}>
      {children}
    </Anchor>
  );
}

export function PersonLink({ person }: { person: Person | null }) {
  if (person) return <TextLink href={personAddress(person.id)}>{personName(person)}</TextLink>;
  return (
    <Text span inherit c="dimmed">
      {recordsText.erased}
    </Text>
  );
}

export function SeatLink({ seat }: { seat: PlacedSeat }) {
  return <TextLink href={boardAddress(seat.room.id, seat.label)}>{seatName(seat)}</TextLink>;
}
