import type { ReactNode } from "react";
import { BuildingFields, buildingValues, saveBuilding } from "../places/BuildingFields";
import type { SiteBuilding } from "../places/site";
import { ChoiceSelect } from "./ChoiceSelect";
import { remember, useChoice, useDraft } from "./draft";
import { StepForm } from "./StepForm";

export function BuildingStep({ buildings, reload }: { buildings: SiteBuilding[]; reload: () => void }) {
  const [building, choose] = useChoice("buildingId", buildings, buildings[0]);
  return (
    <BuildingForm key={building?.id} building={building} reload={reload}>
      <ChoiceSelect step="building" items={buildings} chosen={building} onChoose={choose} />
    </BuildingForm>
  );
}

type Props = { building: SiteBuilding | undefined; reload: () => void; children: ReactNode };

function BuildingForm({ building, reload, children }: Props) {
  const draft = useDraft(`building ${building?.id}`, buildingValues(building));

  async function send() {
    const answer = await saveBuilding(building?.id, draft.form.values);
    const saved = answer.data?.result.building;
    if (saved) remember({ buildingId: saved.id });
    return answer;
  }

  return (
    <StepForm step="building" draft={draft} send={send} reload={reload}>
      {children}
      <BuildingFields form={draft.form} />
    </StepForm>
  );
}
