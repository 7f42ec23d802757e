import { translate } from "../text/language";

export const periodText = translate({
  en: {
    day: "Day",
    from: "From",
    until: "Until",
    none: "There is no time left to reserve on this day.",
    showNextDay: "Show the next day",
    inDraw: (day: string, time: string) => `${day}: seats go by a draw at ${time}.`,
    showDraw: "Go to the draw",
  },
  zh: {
    day: "日期",
    from: "开始",
    until: "结束",
    none: "这一天已没有可预约的时段。",
    showNextDay: "查看后一天",
    inDraw: (day, time) => `${day}的座位将于 ${time} 抽签分配。`,
    showDraw: "前往抽签",
  },
});
