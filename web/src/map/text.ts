import { translate } from "../text/language";

export const mapText = translate({
  en: {
    name: "Floor map. Arrow keys move between seats.",
    stillName: "Floor map",
    legend: "What the seats' marks mean",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show the whole room",
    seat: (label: string, facts: string[]) => [`Seat ${label}`, ...facts].join(", "),
    looks: {
      free: "Free",
      partlyFree: "Partly free",
      walkIn: "Walk-in",
      reserved: "Reserved",
      occupied: "In use",
      away: "On a break",
      unavailable: "Unavailable",
      outOfService: "Out of service",
      mine: "Yours",
    },
  },
  zh: {
    name: "座位图。用方向键在座位之间移动。",
    stillName: "座位图",
    legend: "座位标记说明",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整个阅览室",
    seat: (label, facts) => [`座位 ${label}`, ...facts].join("，"),
    looks: {
      free: "空闲",
      partlyFree: "部分空闲",
      walkIn: "即到即坐",
      reserved: "已预约",
      occupied: "使用中",
      away: "暂离",
      unavailable: "不可预约",
      outOfService: "暂停使用",
      mine: "我的",
    },
  },
});
