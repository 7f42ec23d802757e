import { translate } from "../text/language";

export const myText = translate({
  en: {
    none: "No seat reserved",
    noneHint: "Reserve one ahead, or scan the label on a free desk to sit down now.",
    reserve: "Reserve a seat",
    past: "Past reservations",
  },
  zh: {
    none: "暂无预约",
    noneHint: "可提前预约，或扫描空位桌贴入座。",
    reserve: "去预约",
    past: "历史预约",
  },
});
