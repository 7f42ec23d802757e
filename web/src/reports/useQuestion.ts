import { useSearchParams } from "wouter";
import { type Building, buildingOf } from "../forms/places";
import { homeZone } from "../records/times";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { dayOf } from "../time/zone";
import { isPreset, type Preset, presets, type Range } from "./range";

export const views = ["overview", "seats", "noShows", "demand"] as const;

export type View = (typeof views)[number];

/** The variables of a report. */
export type Scope = Range & { buildingId?: string; roomId?: string; area?: string };

type Change = Partial<Record<"view" | "building" | "room" | "area" | "period" | "from" | "to", string>>;

/** What the page is asked to show. It is kept in the address, so that a report can be linked to. */
export function useQuestion(buildings: Building[]) {
  const [params, setParams] = useSearchParams();
  const get = (name: keyof Change) => params.get(name) ?? undefined;

  const building = buildingOf(buildings, get("room")) ?? buildings.find(({ id }) => id === get("building"));
  const room = building?.rooms.find(({ id }) => id === get("room"));
  const zone = building?.timeZone ?? homeZone(buildings);
  const today = dayOf(useNow(MINUTE), zone);

  const period = params.get("period");
  const preset: Preset | undefined = period === "dates" ? undefined : isPreset(period) ? period : "week";
  const range = preset ? presets[preset](today) : { from: get("from") ?? "", to: get("to") ?? "" };
  const place = room ? { roomId: room.id, area: get("area") } : { buildingId: building?.id };

  function change(changes: Change) {
    const next = Object.entries({ ...Object.fromEntries(params), ...changes });
    setParams(
      next.filter((entry): entry is [string, string] => entry[1] !== undefined),
      { replace: true },
    );
  }

  const scope: Scope = { ...place, ...range };
  const view = views.find((view) => view === get("view")) ?? "overview";
  return { buildings, building, room, zone, preset, scope, view, change };
}

export type Question = ReturnType<typeof useQuestion>;
