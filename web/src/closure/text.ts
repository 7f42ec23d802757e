import { translate } from "../text/language";

export const closureText = translate({
  en: {
    room: "Closed",
    seat: "Out of service",
    seats: (count: number) => `${count} seats out of service`,
    until: (time: string) => `until ${time}`,
    from: (time: string) => `from ${time}`,
    between: (start: string, end: string) => `${start} to ${end}`,
    indefinitely: "until further notice",
    notice: (what: string, when: string, reason: string) => `${what} ${when}: ${reason}`,
  },
  zh: {
    room: "暂停开放",
    seat: "暂停使用",
    seats: (count) => `${count} 个座位暂停使用`,
    until: (time) => `即时起至 ${time}`,
    from: (time) => `${time} 起`,
    between: (start, end) => `${start} 至 ${end}`,
    indefinitely: "恢复时间待定",
    notice: (what, when, reason) => `${what}（${when}）：${reason}`,
  },
});
