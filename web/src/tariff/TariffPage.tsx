import { useLoad } from "../api/useLoad";
import { deskText } from "../desk/text";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { ResetCard } from "./ResetCard";
import { RetentionCard } from "./RetentionCard";
import { TariffForm } from "./TariffForm";
import { TariffQuery } from "./tariff";
import { tariffText } from "./text";

export function TariffPage() {
  const load = useLoad(TariffQuery, {});
  return (
    <Page narrow title={deskText.sections.standing} intro={tariffText.intro}>
      <Loaded load={load}>
        {({ standingRules, retentionMonths }) => (
          <>
            <TariffForm tariff={standingRules} />
            <ResetCard />
            {retentionMonths && <RetentionCard months={retentionMonths} onDone={load.reload} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
