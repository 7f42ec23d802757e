import { type Icon, IconCheck, IconHeartFilled, IconMapPin } from "@tabler/icons-react";
import { favouritesText } from "../favourites/text";
import type { Seat } from "../map/seat";
import classes from "./FilterChips.module.css";
import { areasOf, type Filter, featuresOf, matches } from "./filter";
import { filterText } from "./text";

type Props = {
  seats: Seat[];
  free: Seat[];
  favourites: Set<string>;
  filter: Filter;
  onChange: (filter: Filter) => void;
};

/** A switch for the favourites, each area and each feature. Each counts the free seats that it would leave. */
export function FilterChips({ seats, free, favourites, filter, onChange }: Props) {
  function chip(name: string, isOn: boolean, on: Partial<Filter>, off: Partial<Filter>, picture?: Icon) {
    const narrowed = { ...filter, ...on };
    const count = free.filter((seat) => matches(seat, narrowed)).length;
    const Picture = isOn ? IconCheck : picture;
    return (
      <button
        key={name}
        type="button"
        aria-label={filterText.chip(name, count)}
        aria-pressed={isOn}
        onClick={() => onChange(isOn ? { ...filter, ...off } : narrowed)}
      >
        {Picture && <Picture size={14} aria-hidden />}
        {name} <b>{count}</b>
      </button>
    );
  }

  const { area, features, among } = filter;
  const hasFavourites = !!among || seats.some(({ id }) => favourites.has(id));
  // What is switched on stays listed, even if the plan has since lost it.
  const areas = new Set([...areasOf(seats), ...(area === undefined ? [] : [area])]);
  const allFeatures = new Set([...featuresOf(seats), ...features]);
  if (!hasFavourites && areas.size + allFeatures.size === 0) return null;

  return (
    <fieldset className={classes.chips} aria-label={filterText.title}>
      {hasFavourites &&
        chip(favouritesText.title, !!among, { among: favourites }, { among: undefined }, IconHeartFilled)}
      {[...areas].map((name) => chip(name, name === area, { area: name }, { area: undefined }, IconMapPin))}
      {[...allFeatures].map((name) =>
        chip(
          name,
          features.includes(name),
          { features: [...features, name] },
          { features: features.filter((other) => other !== name) },
        ),
      )}
    </fieldset>
  );
}
