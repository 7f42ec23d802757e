import { Alert, Text } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useState } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { PresenceButton } from "../presence/PresenceButton";
import { MINUTE, parseDuration } from "../time/duration";
import { scanText } from "./text";

const ReportEmpty = graphql(
  `
    mutation ReportEmpty($input: SeatReportInput!) {
      result: seatReportEmpty(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function ReportSeat({ seatId, timeToAnswer }: { seatId: string; timeToAnswer: string }) {
  const [reported, setReported] = useState(false);
  const minutes = Math.ceil(parseDuration(timeToAnswer) / MINUTE);

  if (reported) {
    return (
      <Alert icon={<IconCheck />} title={scanText.reported} p="sm">
        {scanText.reportedHint}
      </Alert>
    );
  }
  return (
    <>
      <Text size="sm">{scanText.reportHint(minutes)}</Text>
      <PresenceButton
        variant="default"
        presence="SEAT_CODE"
        send={(code = "") => client.mutation(ReportEmpty, { input: { seatId, code } })}
        onDone={() => setReported(true)}
      >
        {scanText.report}
      </PresenceButton>
    </>
  );
}
