import { translate } from "../text/language";

export const auditText = translate({
  en: {
    intro: "Who changed what, and why, with the newest first.",
    action: "Action",
    place: "Place",
    actor: "Done by",
    by: (name: string) => `by ${name}`,
    // The log cannot tell the clock from the command line, or from someone erased.
    nobody: "System",
    values: "Stored values",
    none: "No entries",
    noneHint: "Nothing in the log matches. Widen the period, or clear a filter.",
  },
  zh: {
    intro: "谁在何时做了什么、原因是什么，最新的排在最前。",
    action: "操作",
    place: "地点",
    actor: "操作人",
    by: (name) => `操作人：${name}`,
    nobody: "系统",
    values: "原始数据",
    none: "没有日志",
    noneHint: "没有符合条件的日志，请放宽时间范围或减少筛选条件。",
  },
});
