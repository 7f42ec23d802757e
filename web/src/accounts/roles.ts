import { translate } from "../text/language";
import type { Account } from "./account";

type Role = Account["role"];

export const roleNames = translate<Record<Role, string>>({
  en: { READER: "Reader", STAFF: "Staff", ADMIN: "Admin" },
  zh: { READER: "读者", STAFF: "馆员", ADMIN: "管理员" },
});

export const roleOptions = Object.entries(roleNames).map(([role, label]) => ({ value: role as Role, label }));
