import { TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { client } from "../api/client";
import { BuildingCreate, BuildingUpdate } from "./mutations";
import { placesText } from "./text";
import { ZoneSelect } from "./ZoneSelect";
import { browserZone } from "./zones";

type Values = { name: string; timeZone: string };

export const buildingValues = (building?: Values): Values => ({
  name: building?.name ?? "",
  timeZone: building?.timeZone ?? browserZone(),
});

/** Creates a building, unless it has an id already. */
export const saveBuilding = (id: string | undefined, values: Values) =>
  id
    ? client.mutation(BuildingUpdate, { input: { id, ...values } })
    : client.mutation(BuildingCreate, { input: values });

export function BuildingFields({ form }: { form: UseFormReturnType<Values> }) {
  const words = placesText.building;
  return (
    <>
      <TextInput label={words.name} required data-autofocus {...form.getInputProps("name")} />
      <ZoneSelect {...form.getInputProps("timeZone")} />
    </>
  );
}
