import { IconAdjustmentsHorizontal, IconBuildingBank } from "@tabler/icons-react";
import { lazyPage } from "../ui/lazyPage";
import type { Section } from "./section";
import { deskText } from "./text";

/** Setting the library up, for admins only. */
export const adminSections: Section[] = [
  {
    name: deskText.sections.rooms,
    icon: IconBuildingBank,
    pages: {
      "/staff/rooms": lazyPage(() => import("../places/PlacesPage"), "PlacesPage"),
      "/staff/rooms/:id": lazyPage(() => import("../places/RoomSettingsPage"), "RoomSettingsPage"),
    },
  },
  {
    name: deskText.sections.policies,
    icon: IconAdjustmentsHorizontal,
    pages: {
      "/staff/policies": lazyPage(() => import("../policies/PoliciesPage"), "PoliciesPage"),
      "/staff/policies/:id": lazyPage(() => import("../policies/PolicyPage"), "PolicyPage"),
    },
  },
];
