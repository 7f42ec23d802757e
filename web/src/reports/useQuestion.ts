import { useSearchValues } from "../address/useSearchValues";
import { type Building, buildingOf, homeZone } from "../forms/places";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { dayOf } from "../time/zone";
import { isPreset, type Preset, presets, type Range } from "./range";

export const views = ["overview", "seats", "noShows", "demand"] as const;

/** The variables of a report. */
export type Scope = Range & { buildingId?: string; roomId?: string; area?: string };

type Choice = "view" | "building" | "room" | "area" | "period" | "from" | "to";

/** What the page is asked to show. It is kept in the address, so that a report can be linked to. */
export function useQuestion(buildings: Building[]) {
  const { values: asked, change } = useSearchValues<Choice>();

  const building = buildingOf(buildings, asked.room) ?? buildings.find(({ id }) => id === asked.building);
  const room = building?.rooms.find(({ id }) => id === asked.room);
  const zone = building?.timeZone ?? homeZone(buildings);
  const today = dayOf(useNow(MINUTE), zone);

  const { period = "" } = asked;
  const preset: Preset | undefined = period === "dates" ? undefined : isPreset(period) ? period : "week";
  const range = preset ? presets[preset](today) : { from: asked.from ?? "", to: asked.to ?? "" };
  const place = room ? { roomId: room.id, area: asked.area } : { buildingId: building?.id };

  const scope: Scope = { ...place, ...range };
  const view = views.find((view) => view === asked.view) ?? "overview";
  return { buildings, building, room, zone, preset, scope, view, change };
}

export type Question = ReturnType<typeof useQuestion>;
