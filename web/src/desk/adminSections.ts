import {
  IconAdjustmentsHorizontal,
  IconBuildingBank,
  IconFileSpreadsheet,
  IconKey,
  IconScale,
  IconUserCog,
  IconWebhook,
} from "@tabler/icons-react";
import { lazyPage } from "../ui/lazy";
import type { Section } from "./section";
import { deskText } from "./text";

const TransferPage = lazyPage(() => import("../transfer/TransferPage"), "TransferPage");

/** Setting the library up, for admins only. */
export const adminSections: Section[] = [
  {
    name: deskText.sections.rooms,
    icon: IconBuildingBank,
    pages: {
      "/staff/rooms": lazyPage(() => import("../places/PlacesPage"), "PlacesPage"),
      "/staff/rooms/:id": lazyPage(() => import("../places/RoomSettingsPage"), "RoomSettingsPage"),
      "/staff/rooms/:id/plan": lazyPage(() => import("../editor/EditorPage"), "EditorPage"),
      "/staff/start/:step?": lazyPage(() => import("../start/StartPage"), "StartPage"),
      "/staff/rooms/:id/labels": lazyPage(() => import("../labels/LabelsPage"), "LabelsPage"),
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
  {
    name: deskText.sections.standing,
    icon: IconScale,
    pages: { "/staff/standing": lazyPage(() => import("../tariff/TariffPage"), "TariffPage") },
  },
  {
    name: deskText.sections.accounts,
    icon: IconUserCog,
    pages: {
      "/staff/accounts": lazyPage(() => import("../accounts/AccountsPage"), "AccountsPage"),
      "/staff/accounts/groups": lazyPage(() => import("../accounts/GroupsPage"), "GroupsPage"),
      "/staff/accounts/:id": lazyPage(() => import("../accounts/AccountSettingsPage"), "AccountSettingsPage"),
    },
  },
  {
    name: deskText.sections.transfer,
    icon: IconFileSpreadsheet,
    pages: { "/staff/files": TransferPage, "/staff/files/:list": TransferPage },
  },
  {
    name: deskText.sections.tokens,
    icon: IconKey,
    pages: { "/staff/tokens": lazyPage(() => import("../tokens/TokensPage"), "TokensPage") },
  },
  {
    name: deskText.sections.webhooks,
    icon: IconWebhook,
    pages: {
      "/staff/webhooks": lazyPage(() => import("../webhooks/WebhooksPage"), "WebhooksPage"),
      "/staff/webhooks/:id": lazyPage(() => import("../webhooks/WebhookPage"), "WebhookPage"),
    },
  },
];
