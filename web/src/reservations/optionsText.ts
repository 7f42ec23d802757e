import { translate } from "../text/language";

export const optionsText = translate({
  en: {
    from: (when: string) => `Not yet. Earliest: ${when}`,
    extend: {
      name: "Stay longer",
      hint: "Choose a later end.",
      usedUp: "This reservation cannot be extended any more.",
      intro: (end: string) => `The seat is yours until ${end}.`,
      noTime: (end: string) =>
        `From ${end} this seat is taken, or the room is closed. Reserve another seat or time.`,
      newEnd: "New end",
      submit: "Extend",
    },
    move: { name: "Move to another seat", hint: "You keep this one until you have chosen." },
    complain: {
      name: "My seat is taken or broken",
      hint: "Staff are told at once.",
      question: "What is wrong?",
      note: "Details (optional)",
      submit: "Tell staff",
      sent: "Staff have been told",
      moveOrCancel:
        "You can move to another seat, or cancel without a penalty. Your check-in deadline still runs.",
      moveOrCheckIn: "You can move to another seat. Your check-in deadline still runs.",
      moveOrWait: "You can move to another seat, or wait for them.",
      askAtDesk: "Ask at the desk if you need another seat meanwhile.",
      stay: "Done",
    },
  },
  zh: {
    from: (when) => `${when} 起可用`,
    extend: {
      name: "续约",
      hint: "延长这次使用的时间。",
      usedUp: "这次预约不能再续约了。",
      intro: (end) => `目前可使用至 ${end}。`,
      noTime: (end) => `${end} 之后这个座位已有人预约，或阅览室不开放。请另约座位或时段。`,
      newEnd: "续约至",
      submit: "确认续约",
    },
    move: { name: "换座", hint: "选好新座位之前，原座位仍为您保留。" },
    complain: {
      name: "座位被占或损坏",
      hint: "馆员会立即收到通知。",
      question: "遇到了什么问题？",
      note: "补充说明（选填）",
      submit: "通知馆员",
      sent: "已通知馆员",
      moveOrCancel: "您可以换座，也可以取消预约，不计违规。签到时限不变。",
      moveOrCheckIn: "您可以换座。签到时限不变。",
      moveOrWait: "您可以换座，或等候馆员处理。",
      askAtDesk: "如需临时换座，请联系服务台。",
      stay: "知道了",
    },
  },
});
