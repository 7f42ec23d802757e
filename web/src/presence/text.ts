import { translate } from "../text/language";

export const presenceText = translate({
  en: {
    codes: {
      DOOR_CODE: {
        label: "Door code",
        hint: "The six digits on the room's screen.",
        stale: "The code that you scanned has expired. Scan it again, or type the one on the screen now.",
      },
      SEAT_CODE: {
        label: "Desk code",
        hint: "Scan the label on the desk with your camera, or type its code.",
        stale: "The label that you scanned is out of date. Ask at the desk.",
      },
    },
    wrong: "That is not the right code. Try again.",
    back: "Back",
  },
  zh: {
    codes: {
      DOOR_CODE: {
        label: "门口验证码",
        hint: "阅览室屏幕上的六位数字。",
        stale: "扫描的验证码已过期，请重新扫码，或输入屏幕上当前的数字。",
      },
      SEAT_CODE: {
        label: "桌贴码",
        hint: "用相机扫描桌贴，或输入上面的代码。",
        stale: "扫描的桌贴已失效，请咨询服务台。",
      },
    },
    wrong: "验证码不正确，请重试。",
    back: "返回",
  },
});
