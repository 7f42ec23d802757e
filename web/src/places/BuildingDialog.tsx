import { useForm } from "@mantine/form";
import { FormDialog } from "../forms/FormDialog";
import { text } from "../text";
import { BuildingFields, buildingValues, saveBuilding } from "./BuildingFields";
import type { SiteBuilding } from "./site";
import { placesText } from "./text";

type Props = { building?: SiteBuilding; onDone: () => void; onClose: () => void };

export function BuildingDialog({ building, ...dialog }: Props) {
  const form = useForm({ initialValues: buildingValues(building) });
  return (
    <FormDialog
      {...dialog}
      title={building ? placesText.building.edit : placesText.building.add}
      submit={text.save}
      form={form}
      send={() => saveBuilding(building?.id, form.values)}
    >
      <BuildingFields form={form} />
    </FormDialog>
  );
}
