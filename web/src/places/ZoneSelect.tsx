import { Select, type SelectProps } from "@mantine/core";
import { useMemo } from "react";
import { placesText } from "./text";
import { zoneLabel, zonesWith } from "./zones";

export function ZoneSelect(props: SelectProps) {
  const words = placesText.building;
  const chosen = props.value ?? "UTC";
  const zones = useMemo(
    () => zonesWith(chosen).map((value) => ({ value, label: zoneLabel(value) })),
    [chosen],
  );
  return (
    <Select
      label={words.zone}
      description={words.zoneHint}
      nothingFoundMessage={words.noZone}
      required
      searchable
      allowDeselect={false}
      limit={50}
      data={zones}
      {...props}
      onFocus={({ target }) => target.select()}
    />
  );
}
