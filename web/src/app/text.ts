import { translate } from "../text/language";

export const shellText = translate({
  en: {
    navigation: "Main menu",
    tabs: { find: "Find a seat", mine: "My seats", notices: "Notices", account: "Account", staff: "Staff" },
    switchColours: "Switch between light and dark",
    signOut: "Sign out",
    reconnecting: "Connection lost. Reconnecting…",
    notFound: "There is no such page",
    notFoundHint: "The link may be out of date.",
  },
  zh: {
    navigation: "主菜单",
    tabs: { find: "找座位", mine: "我的座位", notices: "通知", account: "账号", staff: "管理" },
    switchColours: "切换浅色或深色",
    signOut: "退出登录",
    reconnecting: "连接已断开，正在重连…",
    notFound: "没有这个页面",
    notFoundHint: "链接可能已过期。",
  },
});
