import {
  IconBarrierBlock,
  IconCalendarSearch,
  IconChartBar,
  IconHistory,
  IconLayoutDashboard,
  IconMailExclamation,
  IconScale,
  IconUsers,
} from "@tabler/icons-react";
import { lazyPage } from "../ui/lazy";
import type { Section } from "./section";
import { deskText } from "./text";

const names = deskText.sections;
const board = lazyPage(() => import("../board/BoardPage"), "BoardPage");

/** The day's work, for staff and admins. */
export const staffSections: Section[] = [
  {
    name: names.board,
    icon: IconLayoutDashboard,
    pages: { "/staff/board": board, "/staff/board/:roomId": board },
  },
  {
    name: names.people,
    icon: IconUsers,
    pages: {
      "/staff/people": lazyPage(() => import("../people/PeoplePage"), "PeoplePage"),
      "/staff/people/:id": lazyPage(() => import("../people/PersonPage"), "PersonPage"),
    },
  },
  {
    name: names.reservations,
    icon: IconCalendarSearch,
    pages: {
      "/staff/reservations": lazyPage(() => import("../records/ReservationsPage"), "ReservationsPage"),
    },
  },
  {
    name: names.appeals,
    icon: IconScale,
    pages: { "/staff/appeals": lazyPage(() => import("../appeals/AppealsPage"), "AppealsPage") },
  },
  {
    name: names.closures,
    icon: IconBarrierBlock,
    pages: { "/staff/closures": lazyPage(() => import("../closures/ClosuresPage"), "ClosuresPage") },
  },
  {
    name: names.mail,
    icon: IconMailExclamation,
    pages: { "/staff/mail": lazyPage(() => import("../mail/MailPage"), "MailPage") },
  },
  {
    name: names.audit,
    icon: IconHistory,
    pages: { "/staff/audit": lazyPage(() => import("../audit/AuditPage"), "AuditPage") },
  },
  {
    name: names.reports,
    icon: IconChartBar,
    pages: { "/staff/reports": lazyPage(() => import("../reports/ReportsPage"), "ReportsPage") },
  },
];
