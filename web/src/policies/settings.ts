import { DurationField } from "../forms/DurationField";
import { NumberField } from "../forms/NumberField";
import { type Setting, setting } from "../forms/SettingGrid";
import { TimeField } from "../forms/TimeField";
import { EligibilityField } from "./EligibilityField";
import { MealsField, OptionalDurationField, QuotaField, SwitchField } from "./fields";
import { PresenceField } from "./PresenceField";
import type { SettingName, Settings } from "./policy";
import type { policiesText } from "./text";

type Group = keyof typeof policiesText.groups;

const row = <Value>(group: Group, ...rest: Parameters<typeof setting<Value>>) => ({
  group,
  ...setting(...rest),
});

const wideRow: typeof row = (...all) => ({ ...row(...all), wide: true });

/** Every setting of a policy, in the order of the form. The compiler asks for a row for each that the API has. */
export const settings: { [Name in SettingName]: Setting<Settings[Name]> & { group: Group } } = {
  minLength: row(
    "length",
    DurationField,
    ["Shortest reservation", "Nothing shorter can be reserved."],
    ["单次最短时长", "短于此时长不能预约。"],
  ),
  maxLength: row(
    "length",
    DurationField,
    ["Longest reservation", "Each extension may be this long too."],
    ["单次最长时长", "每次续约同样以此为上限。"],
  ),
  step: row(
    "length",
    DurationField,
    ["Time step", "With 30 minutes, stays start and end on the hour and the half hour."],
    ["时间间隔", "如设为 30 分钟，预约只能在整点或半点开始和结束。"],
  ),
  extendWindow: row(
    "length",
    DurationField,
    ["Extending opens", "How long before its end a stay can be extended."],
    ["可续约时间", "距结束多久时可以续约。"],
  ),
  maxExtensions: row(
    "length",
    NumberField,
    ["Extensions", "For each reservation. With 0 there are none."],
    ["续约次数", "每个预约可续约的次数，0 表示不可续约。"],
  ),

  advanceDays: row(
    "ahead",
    NumberField,
    ["Days ahead", "With 0, only today can be reserved."],
    ["提前天数", "0 表示只能预约当天。"],
  ),
  releaseTime: row(
    "ahead",
    TimeField,
    ["A new day opens at", "On the building's clock."],
    ["每日放座时间", "按馆舍所在时区计。"],
  ),

  maxUpcoming: row(
    "limits",
    NumberField,
    ["Reservations at a time", "Current and upcoming, in all rooms, with places on waitlists."],
    ["同时持有的预约数", "含所有阅览室进行中、未开始的预约及候补。"],
  ),
  freeCancelsPerDay: row(
    "limits",
    NumberField,
    ["Free cancellations a day", "Each further one is a violation."],
    ["每日免责取消次数", "超出后每次取消记一次违规。"],
  ),
  maxPerDay: row(
    "limits",
    QuotaField,
    ["Time a day", "In all rooms. Time given back does not count."],
    ["每日总时长", "所有阅览室合计，提前释放的时间不计。"],
  ),
  maxPerWeek: row(
    "limits",
    QuotaField,
    ["Time a week", "In all rooms, from Monday."],
    ["每周总时长", "所有阅览室合计，从周一算起。"],
  ),

  checkInEarly: row(
    "checkIn",
    DurationField,
    ["Check-in opens", "How long before the start, if the seat is free."],
    ["可提前签到", "座位空闲时，开始前多久可以签到。"],
  ),
  checkInLate: row(
    "checkIn",
    DurationField,
    ["Seat is kept for", "After the start. Then it is released, as a no-show."],
    ["迟到保留时间", "开始后超过此时间未签到，即释放座位并记违规。"],
  ),
  presence: wideRow(
    "checkIn",
    PresenceField,
    ["Proof of presence", "For checking in, sitting down and coming back. Staff and kiosks need none."],
    ["到馆验证方式", "用于签到、直接入座和暂离返回。馆员代办和自助机无需验证。"],
  ),
  requireCheckOut: wideRow(
    "checkIn",
    SwitchField,
    ["Readers must check out", "Letting a stay run out is then a violation, except at closing time."],
    ["必须签退", "开启后，到时未签退记违规，闭馆时除外。"],
  ),

  awayLimit: row(
    "breaks",
    DurationField,
    ["Length of a break", "A reader who is away longer loses the seat."],
    ["暂离时长", "超时未返回即释放座位。"],
  ),
  awayCount: row(
    "breaks",
    NumberField,
    ["Breaks", "For each reservation, besides mealtimes."],
    ["暂离次数", "每个预约可暂离的次数，不含用餐。"],
  ),
  mealWindows: wideRow(
    "breaks",
    MealsField,
    ["Mealtimes", "Each allows one more break, begun within it."],
    ["用餐时段", "每个时段内可额外暂离一次。"],
  ),

  offerHold: row(
    "fairness",
    DurationField,
    ["Waitlist offers last", "Then the seat passes to the next in line."],
    ["候补保留时间", "超时未确认，座位顺延给下一位。"],
  ),
  drawWindow: row(
    "fairness",
    OptionalDurationField,
    ["Draw before a day opens", "Readers enter during this time and seats go by lot, so speed wins nothing."],
    ["放座前抽签", "读者在此时间内报名，座位抽签分配，无需拼手速。"],
  ),
  reportAnswer: row(
    "fairness",
    OptionalDurationField,
    [
      "Time to answer an empty-seat report",
      "Readers can report a held seat that nobody sits at. Unanswered, it is released.",
    ],
    ["占座举报响应时间", "读者可举报无人使用的座位，超时未响应即释放。"],
  ),
  penalties: wideRow(
    "fairness",
    SwitchField,
    [
      "Violations cost strikes and credit",
      "Switch this off for a pilot: they are then recorded as warnings only.",
    ],
    ["违规计次并扣分", "试运行期间可关闭，违规只记为警告。"],
  ),

  eligibility: wideRow(
    "who",
    EligibilityField,
    [
      "Eligibility rule",
      "A condition on a person's username, groups and attributes. Leave it empty to admit anyone. A seat's own rule replaces it.",
    ],
    [
      "资格条件",
      "针对用户名（username）、用户组（groups）和属性（attributes）的条件，留空表示不限。座位自带的条件优先。",
    ],
  ),
};
