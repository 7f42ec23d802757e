import { translate } from "../text/language";

export const roomText = translate({
  en: {
    notFound: "There is no such room",
    notFoundHint: "It may have been removed.",
    noSeats: "This room has no seats",
    noSeatsHint: "They will appear here as soon as they are added.",
    localTime: (time: string) => `${time} local time`,
    showList: "Show as a list",
    showMap: "Show as a map",
  },
  zh: {
    notFound: "没有这间阅览室",
    notFoundHint: "它可能已被移除。",
    noSeats: "这间阅览室还没有座位",
    noSeatsHint: "添加后会立即显示在这里。",
    localTime: (time) => `当地时间 ${time}`,
    showList: "列表视图",
    showMap: "座位图视图",
  },
});
