import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useLoad } from "../api/useLoad";
import { homeZone } from "../forms/places";
import { Loaded } from "../ui/Loaded";
import { Rows } from "../ui/Rows";
import { LedgerRow } from "./LedgerRow";
import { StandingSummary } from "./StandingSummary";
import { type LedgerEntry, RulesQuery, type Standing } from "./standing";
import { standingText } from "./text";

type Props = { standing: Standing; actions?: (entry: LedgerEntry) => ReactNode };

/** A person's strikes, credit and block, above their ledger. It reads the same to them and to staff. */
export function StandingView({ standing, actions }: Props) {
  const { ledger } = standing;
  return (
    <Loaded load={useLoad(RulesQuery, {})}>
      {({ standingRules, buildings }) => {
        const zone = homeZone(buildings);
        return (
          <Stack gap="lg">
            <StandingSummary standing={standing} rules={standingRules} zone={zone} />
            <Stack gap="xs">
              <Title order={2} size="h4">
                {standingText.ledger}
              </Title>
              {ledger.length === 0 ? (
                <Text c="dimmed">{standingText.clean}</Text>
              ) : (
                <Rows name={standingText.ledger}>
                  {ledger.map((entry) => (
                    <LedgerRow key={entry.violation?.id ?? entry.kind + entry.at} entry={entry} zone={zone}>
                      {actions?.(entry)}
                    </LedgerRow>
                  ))}
                </Rows>
              )}
            </Stack>
          </Stack>
        );
      }}
    </Loaded>
  );
}
