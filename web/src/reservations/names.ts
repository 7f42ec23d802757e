import type { graphql } from "../api/graphql";
import { translate } from "../text/language";

export type ReservationStatus = ReturnType<typeof graphql.scalar<"ReservationStatus">>;
export type ViolationKind = ReturnType<typeof graphql.scalar<"ViolationKind">>;
type Verdict = ReturnType<typeof graphql.scalar<"Verdict">>;
export type SeatProblem = ReturnType<typeof graphql.scalar<"Problem">>;

// Readers and staff both see these, so none of them says "you".

export const statusNames = translate<Record<ReservationStatus, string>>({
  en: {
    OFFERED: "Offered",
    PENDING: "Reserved",
    CHECKED_IN: "Checked in",
    AWAY: "On a break",
    COMPLETED: "Completed",
    CANCELLED: "Cancelled",
    NO_SHOW: "No-show",
    RELEASED: "Released",
  },
  zh: {
    OFFERED: "待确认",
    PENDING: "已预约",
    CHECKED_IN: "已签到",
    AWAY: "暂离中",
    COMPLETED: "已完成",
    CANCELLED: "已取消",
    NO_SHOW: "未签到",
    RELEASED: "已释放",
  },
});

export const violationNames = translate<Record<ViolationKind, string>>({
  en: {
    NO_SHOW: "Did not check in",
    AWAY_TIMEOUT: "Overstayed a break",
    UNATTENDED: "Left the seat unattended",
    EXCESS_CANCEL: "Cancelled too often",
    LATE_CANCEL: "Cancelled late",
    NO_CHECK_OUT: "Did not check out",
    SQUATTING: "Kept a seat with belongings",
  },
  zh: {
    NO_SHOW: "预约未签到",
    AWAY_TIMEOUT: "暂离超时",
    UNATTENDED: "离座未回应",
    EXCESS_CANCEL: "取消次数过多",
    LATE_CANCEL: "逾期取消",
    NO_CHECK_OUT: "离馆未签退",
    SQUATTING: "以物占座",
  },
});

export const verdictNames = translate<Record<Verdict, string>>({
  en: { RECORDED: "Recorded", APPEALED: "Under appeal", UPHELD: "Upheld", REVOKED: "Revoked" },
  zh: { RECORDED: "已记录", APPEALED: "申诉中", UPHELD: "维持原记录", REVOKED: "已撤销" },
});

export const problemNames = translate<Record<SeatProblem, string>>({
  en: { TAKEN: "Someone else is in the seat", BROKEN: "The seat is broken" },
  zh: { TAKEN: "座位被他人占用", BROKEN: "座位损坏" },
});
