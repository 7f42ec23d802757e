import { translate } from "../text/language";

export const listText = translate({
  en: {
    name: "Seats",
    find: "Find a seat by its number",
    freeOnly: "Free only",
    count: (seats: number) => (seats === 1 ? "1 seat" : `${seats} seats`),
    none: "No seat matches. Try fewer filters or another time.",
  },
  zh: {
    name: "座位",
    find: "按座位号查找",
    freeOnly: "只看空闲",
    count: (seats) => `共 ${seats} 个座位`,
    none: "没有符合条件的座位，请减少筛选条件或换个时间。",
  },
});
