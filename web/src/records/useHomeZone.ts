import { usePlaces } from "../forms/places";
import { homeZone } from "./times";

/** `homeZone`, once the buildings are known. */
export function useHomeZone(): string | undefined {
  const { data } = usePlaces();
  return data && homeZone(data.buildings);
}
