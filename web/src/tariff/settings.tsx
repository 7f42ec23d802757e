import { DurationField } from "../forms/DurationField";
import type { FieldProps } from "../forms/field";
import { NumberField } from "../forms/NumberField";
import { setting } from "../forms/SettingGrid";

const StrikesField = (field: FieldProps<number>) => <NumberField {...field} step="any" />;

const DaysField = (field: FieldProps<string>) => <DurationField {...field} unitOfZero="day" />;

export const strikeSettings = {
  strikeLimit: setting(
    StrikesField,
    ["Strikes for a ban", "They are spent on that ban."],
    ["暂停预约的违规次数", "达到后暂停预约，这些次数随即清零。"],
  ),
  strikeWindow: setting(
    DaysField,
    ["A strike lasts", "Then it no longer counts."],
    ["违规累计周期", "超过此时间的违规不再累计。"],
  ),
  strikeBan: setting(
    DaysField,
    ["The ban lasts", "Walk-in seats stay open to the reader."],
    ["暂停时长", "期间仍可使用免预约的座位。"],
  ),
};

export const creditSettings = {
  fullCredit: setting(
    NumberField,
    ["Full credit", "What everyone starts with."],
    ["信用满分", "每位读者的初始分。"],
  ),
  weeklyCredit: setting(
    NumberField,
    ["Regained each Monday", "Up to full credit."],
    ["每周一恢复", "最多恢复到满分。"],
  ),
  creditFloor: setting(
    NumberField,
    ["Blocked below", "Until the credit has come back."],
    ["低于此分暂停预约", "直到信用分恢复为止。"],
  ),
};
