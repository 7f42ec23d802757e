import { NativeSelect } from "@mantine/core";
import { deskText } from "../desk/text";
import { type Building, usePlaces } from "../forms/places";
import { type ReservationStatus, statusNames } from "../reservations/names";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { FilterBar } from "./FilterBar";
import { ReservationTable } from "./ReservationTable";
import { recordsText } from "./text";
import { useRecordFilter } from "./useRecordFilter";

const statuses = Object.keys(statusNames) as ReservationStatus[];

export function ReservationsPage() {
  return (
    <Page title={deskText.sections.reservations} intro={recordsText.intro}>
      <Loaded load={usePlaces()}>{({ buildings }) => <Search buildings={buildings} />}</Loaded>
    </Page>
  );
}

function Search({ buildings }: { buildings: Building[] }) {
  const filter = useRecordFilter(buildings);
  const status = statuses.find((each) => each === filter.chosen.status);
  return (
    <>
      <FilterBar filter={filter}>
        <NativeSelect
          label={recordsText.status}
          data={[
            { value: "", label: recordsText.anyStatus },
            ...statuses.map((value) => ({ value, label: statusNames[value] })),
          ]}
          value={status ?? ""}
          onChange={({ target }) => filter.choose({ status: target.value || undefined })}
        />
      </FilterBar>
      <ReservationTable filter={{ ...filter.input, statuses: status && [status] }} />
    </>
  );
}
