import { translate } from "../text/language";

export const scanText = translate({
  en: {
    states: {
      FREE: { title: "This seat is free", hint: "" },
      RESERVED: {
        title: "This seat is reserved",
        hint: "It comes free if its holder does not check in on time.",
      },
      OCCUPIED: { title: "Someone is checked in here", hint: "" },
      AWAY: { title: "Its holder is on a break", hint: "It comes free if they do not return on time." },
      OUT_OF_SERVICE: { title: "This seat is out of service", hint: "Please choose another." },
      RETIRED: { title: "This seat is no longer in use", hint: "Please choose another." },
    },
    roomClosed: { title: "This room is closed", hint: "" },
    assigned: { title: "Staff give this seat out", hint: "Ask at the desk, or choose another." },
    sitDownHint: "Sitting down checks you in, for as long as the room's rules allow.",
    move: "Move here",
    moveHint: (label: string) => `You hold seat ${label}. Moving frees it, and keeps your time.`,
    holdsAnother: (label: string) =>
      `You hold seat ${label}, and cannot move from it to this one. See My seats.`,
    report: "Report as empty",
    reportHint: (minutes: number) =>
      `Nobody there? Its holder gets ${minutes} min to come back, and never learns who reported it.`,
    reported: "Reported",
    reportedHint: "Unless its holder answers in time, the seat is released. This page shows it when it is.",
    noneHere: "You have no seat here now",
    freeSeats: "Free seats",
    full: "No seat is free either. The room's map shows later times, and the waitlist.",
    map: "Open the room's map",
    noSeat: "There is no such seat",
    noRoom: "There is no such room",
    outOfDate: "The code that you scanned may be out of date. Ask at the desk.",
  },
  zh: {
    states: {
      FREE: { title: "这个座位空闲", hint: "" },
      RESERVED: { title: "这个座位已被预约", hint: "预约人未按时签到，座位会自动释放。" },
      OCCUPIED: { title: "这个座位有人使用", hint: "" },
      AWAY: { title: "使用人暂离中", hint: "对方未按时返回，座位会自动释放。" },
      OUT_OF_SERVICE: { title: "这个座位暂停使用", hint: "请选择其他座位。" },
      RETIRED: { title: "这个座位已停用", hint: "请选择其他座位。" },
    },
    roomClosed: { title: "这个阅览室暂时关闭", hint: "" },
    assigned: { title: "这是由馆员分配的固定座位", hint: "请咨询服务台，或选择其他座位。" },
    sitDownHint: "入座即完成签到，可使用到规则允许的最晚时间。",
    move: "换到这里",
    moveHint: (label) => `您现在的座位是 ${label}。换座后原座位释放，时段不变。`,
    holdsAnother: (label) => `您已有座位 ${label}，不能换到这里。请查看“我的座位”。`,
    report: "报告无人",
    reportHint: (minutes) =>
      `座位上没有人？报告后，对方须在 ${minutes} 分钟内回座确认，且不会知道是谁报告的。`,
    reported: "已报告",
    reportedHint: "对方未按时回应，座位就会释放，本页会随即更新。",
    noneHere: "您目前在这里没有座位",
    freeSeats: "空闲座位",
    full: "现在也没有空位。可在座位图中查看其他时段或加入候补。",
    map: "查看座位图",
    noSeat: "没有这个座位",
    noRoom: "没有这个阅览室",
    outOfDate: "扫描的二维码可能已失效，请咨询服务台。",
  },
});
