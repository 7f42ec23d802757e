import { CloseButton, Group, Stack, Text, Title } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { useMemo } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { useLatest } from "../api/useLatest";
import { EntryFields } from "../audit/entry";
import { Trail } from "../audit/Trail";
import { recordsAddress } from "../desk/addresses";
import { ReasonButton } from "../forms/ReasonButton";
import { lookByStatus } from "../map/availability";
import { LookName } from "../map/LookName";
import type { Seat } from "../map/seat";
import { RecordFields } from "../records/fields";
import { Holding } from "../records/Holding";
import { TextLink } from "../records/links";
import { Part } from "../records/Part";
import type { Room } from "../room/room";
import { seatText } from "../seat/text";
import { Loaded } from "../ui/Loaded";
import { AlertWords } from "./AlertList";
import { type Alert, alertKey, alertName } from "./alerts";
import classes from "./Board.module.css";
import { Coming } from "./Coming";
import { ResolveComplaint } from "./mutations";
import { SeatActions } from "./SeatActions";
import { boardText } from "./text";

const SeatRecordQuery = graphql(
  `
    query SeatRecord($id: ID!) {
      node(id: $id) {
        __typename
        ... on Seat {
          currentReservation {
            ...RecordFields
          }
        }
      }
      reservations(
        filter: { seatId: $id, statuses: [OFFERED, PENDING, CHECKED_IN, AWAY] }
        orderBy: STARTS_AT_ASC
        first: 6
      ) {
        nodes {
          ...RecordFields
        }
      }
      auditEntries(filter: { seatId: $id }, first: 6) {
        nodes {
          ...EntryFields
        }
      }
    }
  `,
  [RecordFields, EntryFields],
);

function arrive(heading: HTMLElement | null) {
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ block: "nearest" });
}

type Props = { room: Room; seat: Seat; alerts: Alert[]; onClose: () => void };

/** All that staff know of one seat, and can do with it. */
export function SeatDesk({ room, seat, alerts, onClose }: Props) {
  const zone = room.building.timeZone;
  const name = seatText.name(seat.label);
  const load = useLatest(
    SeatRecordQuery,
    useMemo(() => ({ id: seat.id }), [seat.id]),
  );
  // The map gives a seat a new identity at each change. A report changes only its alerts.
  useDidUpdate(load.reload, [seat, alerts.map(alertKey).join()]);
  const all = (list: "reservations" | "audit") => (
    <TextLink href={recordsAddress(list, { room: room.id, seat: seat.id })}>{boardText.all}</TextLink>
  );

  return (
    <Stack component="section" aria-label={name}>
      <div>
        <Group justify="space-between" wrap="nowrap">
          <Title ref={arrive} tabIndex={-1} order={2} size="h3" className={classes.seatHeading}>
            {name}
          </Title>
          <CloseButton onClick={onClose} />
        </Group>
        <Group gap="xs" fz="sm">
          <LookName look={lookByStatus[seat.status]} />
          <Text span inherit c="dimmed">
            {[boardText.kinds[seat.kind], seat.area].filter(Boolean).join(" · ")}
          </Text>
        </Group>
      </div>
      {alerts.map((alert) => (
        <div key={alertKey(alert)} className={classes.alert}>
          <AlertWords alert={alert} zone={zone} title={alertName(alert)}>
            {alert.complaint && <Complaint complaint={alert.complaint} subject={name} />}
          </AlertWords>
        </div>
      ))}
      <Loaded load={load}>
        {({ node, reservations, auditEntries }) => {
          const current = node?.__typename === "Seat" ? node.currentReservation : null;
          const coming = reservations?.nodes.filter(({ id }) => id !== current?.id) ?? [];
          return (
            <>
              <Part title={boardText.now}>
                {current ? (
                  <Holding reservation={current} onChange={load.reload} />
                ) : (
                  <Text size="sm">{boardText.nobody}</Text>
                )}
              </Part>
              <SeatActions room={room} seat={seat} />
              <Part title={boardText.coming} more={all("reservations")}>
                <Coming reservations={coming} onChange={load.reload} />
              </Part>
              <Part title={boardText.history} more={all("audit")}>
                <Trail entries={auditEntries?.nodes ?? []} zone={zone} ofManyPeople />
              </Part>
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}

function Complaint({ complaint, subject }: { complaint: NonNullable<Alert["complaint"]>; subject: string }) {
  return (
    <Stack gap={6} mt={6} align="flex-start">
      {complaint.note && <Text size="sm">{complaint.note}</Text>}
      <ReasonButton
        words={boardText.resolve}
        subject={subject}
        send={(reason) => client.mutation(ResolveComplaint, { input: { id: complaint.id, reason } })}
      />
    </Stack>
  );
}
