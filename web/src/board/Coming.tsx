import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { type ReservationRecord, zoneOf } from "../records/fields";
import { PersonLink } from "../records/links";
import { ReservationDialog } from "../records/ReservationDialog";
import { recordsText } from "../records/text";
import { periodName } from "../time/zone";
import classes from "./Board.module.css";
import { boardText } from "./text";

type Props = { reservations: ReservationRecord[]; onChange: () => void };

export function Coming({ reservations, onChange }: Props) {
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      {reservations.length === 0 ? (
        <Text size="sm">{boardText.nothingComing}</Text>
      ) : (
        <ul className={classes.list}>
          {reservations.map((reservation) => (
            <Group component="li" key={reservation.id} justify="space-between" wrap="nowrap">
              <div>
                <PersonLink person={reservation.user} />
                <Text size="sm">{periodName(reservation, zoneOf(reservation.seat))}</Text>
              </div>
              <Button variant="default" size="xs" flex="none" onClick={() => setOpenId(reservation.id)}>
                {recordsText.open}
              </Button>
            </Group>
          ))}
        </ul>
      )}
      {openId && <ReservationDialog id={openId} onChange={onChange} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
