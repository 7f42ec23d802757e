import { translate } from "../text/language";

export const seatText = translate({
  en: {
    name: (label: string) => `Seat ${label}`,
    busyAt: (times: string[]) => `Taken ${times.join(", ")}`,
    neverBusy: "No reservations on this day",
    reserve: (times: string) => `Reserve ${times}`,
    reserveFromNow: (end: string) => `Reserve now until ${end}`,
    taken: "This seat is taken for the time you chose. Try another seat or time.",
    yours: "You hold this seat for the time you chose.",
    walkIn: "This seat cannot be reserved: it is for whoever sits down first.",
    sitDown: "Sit down",
    outOfService: "This seat is out of service. Try another seat or time.",
    unavailable: "This seat cannot be reserved for the time you chose.",
  },
  zh: {
    name: (label) => `座位 ${label}`,
    busyAt: (times) => `已占用：${times.join("、")}`,
    neverBusy: "这一天还没有预约",
    reserve: (times) => `预约 ${times}`,
    reserveFromNow: (end) => `从现在预约到 ${end}`,
    taken: "所选时段这个座位已有人预约，请换个座位或时间。",
    yours: "所选时段这个座位是你的。",
    walkIn: "这个座位不接受预约，先到先坐。",
    sitDown: "入座",
    outOfService: "这个座位暂停使用，请换个座位或时间。",
    unavailable: "所选时段不能预约这个座位。",
  },
});
