import { translate } from "../text/language";

export const moveText = translate({
  en: {
    title: (label: string) => `Moving from seat ${label}`,
    hint: (times: string) => `Pick a seat that is free for the rest of your time: ${times}.`,
    stay: "Keep my seat",
    here: "Move here",
    instead: "Move here instead",
    taken: "This seat is not free for all the rest of your time.",
    walkIn: "Check in first: a walk-in seat is only for someone who is here.",
  },
  zh: {
    title: (label) => `从座位 ${label} 换座`,
    hint: (times) => `请选择在剩余时段（${times}）空闲的座位。`,
    stay: "不换了",
    here: "换到这里",
    instead: "换到这个座位",
    taken: "这个座位在您的剩余时段内不是全程空闲。",
    walkIn: "免预约的座位需签到后才能换入。",
  },
});
