import { Select, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { useMemo } from "react";
import { client } from "../api/client";
import { BuildingCreate, BuildingUpdate } from "./mutations";
import { placesText } from "./text";
import { browserZone, zoneLabel, zonesWith } from "./zones";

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
  const { timeZone } = form.values;
  const zones = useMemo(
    () => zonesWith(timeZone).map((value) => ({ value, label: zoneLabel(value) })),
    [timeZone],
  );
  return (
    <>
      <TextInput label={words.name} required data-autofocus {...form.getInputProps("name")} />
      <Select
        label={words.zone}
        description={words.zoneHint}
        nothingFoundMessage={words.noZone}
        required
        searchable
        allowDeselect={false}
        limit={50}
        data={zones}
        {...form.getInputProps("timeZone")}
        onFocus={({ target }) => target.select()}
      />
    </>
  );
}
