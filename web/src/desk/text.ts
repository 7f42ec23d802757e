import { translate } from "../text/language";

export const deskText = translate({
  en: {
    menu: "Staff menu",
    staff: "Desk",
    admin: "Settings",
    sections: {
      board: "Live board",
      people: "People",
      reservations: "Reservations",
      appeals: "Appeals",
      closures: "Closures",
      mail: "Undelivered mail",
      audit: "Audit log",
      reports: "Reports",
      rooms: "Rooms",
      policies: "Policies",
      standing: "Strikes and credit",
      accounts: "Accounts",
      tokens: "Tokens and devices",
    },
  },
  zh: {
    menu: "管理菜单",
    staff: "服务台",
    admin: "设置",
    sections: {
      board: "实时看板",
      people: "读者",
      reservations: "预约记录",
      appeals: "申诉",
      closures: "临时关闭",
      mail: "未送达邮件",
      audit: "操作日志",
      reports: "统计报表",
      rooms: "阅览室",
      policies: "预约规则",
      standing: "违规与信用",
      accounts: "账号",
      tokens: "令牌与设备",
    },
  },
});
