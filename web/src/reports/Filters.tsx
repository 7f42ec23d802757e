import { NativeSelect, TextInput } from "@mantine/core";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import classes from "./Reports.module.css";
import { isAskable, isPreset, MOST_DAYS, presets } from "./range";
import { reportText } from "./text";
import type { Question } from "./useQuestion";

const AreasQuery = graphql(`
  query RoomAreas($id: ID!) {
    room(id: $id) {
      seats {
        area
      }
    }
  }
`);

function AreaSelect({ roomId, question: { scope, change } }: { roomId: string; question: Question }) {
  const seats = useLoad(AreasQuery, { id: roomId }).data?.room?.seats ?? [];
  const areas = [...new Set(seats.map(({ area }) => area ?? ""))].sort();
  if (areas.length < 2 && scope.area === undefined) return null;
  // An empty area means the seats that have none, so the options go by their place.
  return (
    <NativeSelect
      label={reportText.area}
      data={[reportText.everyArea, ...areas].map((name, place) => ({
        value: String(place - 1),
        label: name || reportText.noArea,
      }))}
      value={scope.area === undefined ? -1 : areas.indexOf(scope.area)}
      onChange={({ target }) => change({ area: areas[Number(target.value)] })}
    />
  );
}

export function Filters({ question }: { question: Question }) {
  const { buildings, building, room, preset, scope, change } = question;

  function choosePlace(id: string) {
    const isBuilding = buildings.some((building) => building.id === id);
    change({
      building: isBuilding ? id : undefined,
      room: isBuilding ? undefined : id || undefined,
      area: undefined,
    });
  }

  function choosePeriod(period: string) {
    const { from, to } = isPreset(period) ? { from: undefined, to: undefined } : scope;
    change({ period, from, to });
  }

  return (
    <div className={classes.filters}>
      <NativeSelect
        label={reportText.place}
        value={room?.id ?? building?.id ?? ""}
        onChange={({ target }) => choosePlace(target.value)}
      >
        <option value="">{reportText.everywhere}</option>
        {buildings.map(({ id, name, rooms }) => (
          <optgroup key={id} label={name}>
            {buildings.length > 1 && <option value={id}>{reportText.allOf(name)}</option>}
            {rooms.map((room) => (
              <option key={room.id} value={room.id}>
                {room.name}
              </option>
            ))}
          </optgroup>
        ))}
      </NativeSelect>
      {room && <AreaSelect key={room.id} roomId={room.id} question={question} />}
      <NativeSelect
        label={reportText.period}
        data={[...Object.keys(presets).filter(isPreset), "dates" as const].map((value) => ({
          value,
          label: reportText.periods[value],
        }))}
        value={preset ?? "dates"}
        onChange={({ target }) => choosePeriod(target.value)}
      />
      {!preset &&
        (["from", "to"] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            label={reportText[end]}
            defaultValue={scope[end]}
            error={end === "to" && !isAskable(scope) && reportText.badDates(MOST_DAYS)}
            onChange={({ target }) => change({ [end]: target.value })}
          />
        ))}
    </div>
  );
}
