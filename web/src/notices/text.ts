import { translate } from "../text/language";

export const noticeText = translate({
  en: {
    new: "New",
    markAll: "Mark all as read",
    none: "No notices",
    noneHint: "Reminders, waitlist offers and word from the library arrive here.",
    standing: "Your standing",
    topics: "Open the round",
    board: "Live board",
  },
  zh: {
    new: "新",
    markAll: "全部标为已读",
    none: "暂无通知",
    noneHint: "签到提醒、候补结果和图书馆的通知都会显示在这里。",
    standing: "我的信用",
    topics: "查看选题",
    board: "实时看板",
  },
});
