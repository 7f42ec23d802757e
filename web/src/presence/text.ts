import { translate } from "../text/language";

export const presenceText = translate({
  en: {
    codes: {
      DOOR_CODE: { label: "Door code", hint: "The six digits on the room's screen." },
      SEAT_CODE: { label: "Desk code", hint: "The code on the label of this seat's desk." },
    },
    wrong: "That is not the right code. Try again.",
    back: "Back",
  },
  zh: {
    codes: {
      DOOR_CODE: { label: "门口验证码", hint: "阅览室屏幕上的六位数字。" },
      SEAT_CODE: { label: "桌贴码", hint: "这个座位桌贴上的代码。" },
    },
    wrong: "验证码不正确，请重试。",
    back: "返回",
  },
});
