import { translate } from "../text/language";

export const tariffText = translate({
  en: {
    intro:
      "What a violation costs, in every room. A change counts from now on, and blocks nobody for the past.",
    strikes: "Strikes",
    credit: "Credit",
    costs: "What each violation costs",
    cost: { strikes: "Strikes", points: "Credit lost", ban: "Ban at once" },
    noBan: "No ban",
    reset: {
      title: "End of term",
      hint: "Gives everyone a clean record: no strikes, full credit and no block. Past entries stay in their records.",
      name: "Reset everyone",
      question: "Reset everyone's record?",
      warning:
        "All strikes are cleared, all credit is restored and every block ends, bans by staff too. This cannot be undone.",
      done: "Everyone has a clean record.",
    },
    retention: {
      title: "How long records are kept",
      hint: "Older records lose their person for good, and remain only as statistics. Those that an open appeal or someone's present standing rests on are kept.",
      months: "Months",
      kept: (months: number) => (months === 1 ? "1 month" : `${months} months`),
      change: "Change",
      warning:
        "A shorter period also applies to the records that exist now. Making it longer again brings nothing back.",
    },
  },
  zh: {
    intro: "各类违规的处理标准，适用于所有阅览室。修改从现在起生效，不追溯以往记录。",
    strikes: "违规次数",
    credit: "信用分",
    costs: "各类违规的处理",
    cost: { strikes: "计违规次数", points: "扣信用分", ban: "立即暂停预约" },
    noBan: "不暂停",
    reset: {
      title: "学期末清零",
      hint: "清空所有人的违规次数、恢复信用分并解除暂停。历史记录仍会保留。",
      name: "全部清零",
      question: "清零所有人的记录？",
      warning: "所有违规次数将清零，信用分恢复满分，所有暂停（含馆员手动暂停）都将解除。此操作无法撤销。",
      done: "所有人的记录已清零。",
    },
    retention: {
      title: "记录保留期限",
      hint: "超过期限的记录将永久匿名化，仅用于统计。涉及未结申诉或影响当前信用的记录除外。",
      months: "保留月数",
      kept: (months) => `${months} 个月`,
      change: "修改",
      warning: "缩短期限同样适用于现有记录，已匿名化的记录无法恢复。",
    },
  },
});
