import { graphql, type ResultOf } from "../api/graphql";

export const TariffQuery = graphql(`
  query Tariff {
    standingRules {
      strikeLimit
      strikeWindow
      strikeBan
      fullCredit
      weeklyCredit
      creditFloor
      penalties {
        kind
        strikes
        points
        ban
      }
    }
    retentionMonths
  }
`);

export type Tariff = ResultOf<typeof TariffQuery>["standingRules"];
