import { translate } from "../text/language";

const count = (unit: string) => (amount: number) => `${amount} ${unit}${amount === 1 ? "" : "s"}`;

export const fieldText = translate({
  en: {
    name: "Name",
    unsaved: "Not saved yet",
    remove: "Remove",
    quoted: (label: string) => `“${label}”`,
    within: (whole: string, part: string) => `${whole}: ${part}`,
    unit: "unit",
    units: { day: "days", hour: "hours", minute: "minutes", second: "seconds" },
    lengths: { day: count("day"), hour: count("hour"), minute: count("minute"), second: count("second") },
  },
  zh: {
    name: "名称",
    unsaved: "尚未保存",
    remove: "移除",
    quoted: (label) => `“${label}”`,
    within: (whole, part) => `${whole}：${part}`,
    unit: "单位",
    units: { day: "天", hour: "小时", minute: "分钟", second: "秒" },
    lengths: {
      day: (amount) => `${amount} 天`,
      hour: (amount) => `${amount} 小时`,
      minute: (amount) => `${amount} 分钟`,
      second: (amount) => `${amount} 秒`,
    },
  },
});
