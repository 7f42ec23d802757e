import { translate } from "../text/language";

export const shellText = translate({
  en: {
    navigation: "Main menu",
    tabs: {
      find: "Find a seat",
      mine: "My seats",
      topics: "Thesis",
      notices: "Notices",
      account: "Account",
      staff: "Staff",
    },
    unread: (count: number) => `(${count} unread)`,
    broken: "This page could not be loaded",
    brokenHint: "You may be offline, or Carrel may have been updated. Your reservations are safe.",
    reload: "Reload",
    reconnecting: "Connection lost. Reconnecting…",
    notFound: "There is no such page",
    notFoundHint: "The link may be out of date.",
  },
  zh: {
    navigation: "主菜单",
    tabs: {
      find: "找座位",
      mine: "我的座位",
      topics: "选题",
      notices: "通知",
      account: "账号",
      staff: "管理",
    },
    unread: (count) => `（${count} 条未读）`,
    broken: "页面未能加载",
    brokenHint: "可能是网络已断开，或 Carrel 刚刚更新。您的预约不受影响。",
    reload: "重新加载",
    reconnecting: "连接已断开，正在重连…",
    notFound: "没有这个页面",
    notFoundHint: "链接可能已过期。",
  },
});
