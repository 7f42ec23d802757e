import { translate } from "../text/language";

export const timeText = translate({
  en: {
    today: "Today",
    tomorrow: "Tomorrow",
    now: "Now",
    dayAndTime: (day: string, time: string) => `${day}, ${time}`,
    nextDay: (time: string) => `${time} +1 day`,
  },
  zh: {
    today: "今天",
    tomorrow: "明天",
    now: "现在",
    dayAndTime: (day, time) => `${day} ${time}`,
    nextDay: (time) => `次日 ${time}`,
  },
});
