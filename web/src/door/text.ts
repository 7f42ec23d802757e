import type { ReservationStatus } from "../reservations/names";
import { translate } from "../text/language";

export const doorText = translate({
  en: {
    refusals: {
      missing: {
        title: "This screen is not set up",
        hint: "An admin makes its link under Tokens and devices. Open that link here.",
      },
      ended: {
        title: "This screen's token no longer works",
        hint: "It was revoked or has expired, or its owner is no longer an admin. Please tell the desk: the screen needs a new link.",
      },
      unfit: {
        title: "This token is not for a screen",
        hint: "It can do more than a public screen should, and was not kept. Revoke it, and make one for a door screen or a kiosk.",
      },
    },
    connecting: { title: "Connecting", hint: "This screen starts by itself as soon as it reaches Carrel." },
    noRoom: { title: "No room to show", hint: "This screen's room is hidden, or has been deleted." },
    lost: { title: "No connection", hint: "The map may be out of date. To check in, ask at the desk." },
    freeOf: (seats: number) => `of ${seats} free`,
    closed: "Closed",
    code: "Door code",
    qr: "QR code for checking in",
    codeHint: "Scan or type to check in",
    awaitingCode: "Waiting for the code",
    invitation: "Tap your card to check in, sit down or leave",
  },
  zh: {
    refusals: {
      missing: { title: "此屏幕尚未设置", hint: "请管理员在“令牌与设备”中生成链接，并在此设备上打开。" },
      ended: {
        title: "此屏幕的令牌已失效",
        hint: "令牌已被撤销或已过期，或其所有者不再是管理员。请告知服务台，为屏幕生成新链接。",
      },
      unfit: {
        title: "此令牌不能用于屏幕",
        hint: "它的权限超出公共屏幕所需，未被保存。请撤销它，并另建门口屏或自助机令牌。",
      },
    },
    connecting: { title: "正在连接", hint: "连上 Carrel 后，屏幕会自动恢复。" },
    noRoom: { title: "没有可显示的阅览室", hint: "此屏幕的阅览室已隐藏或已删除。" },
    lost: { title: "连接已断开", hint: "座位图可能不是最新的。如需签到，请到服务台办理。" },
    freeOf: (seats) => `个空位，共 ${seats} 座`,
    closed: "暂不开放",
    code: "门口动态码",
    qr: "签到二维码",
    codeHint: "扫码或输入数字签到",
    awaitingCode: "正在获取动态码",
    invitation: "请刷卡签到、选座或签退",
  },
});

type Deadlines = Partial<Record<ReservationStatus, (time: string) => string>>;

export const kioskText = translate({
  en: {
    name: "Your seat",
    reading: "One moment",
    seat: (label: string) => `Seat ${label}`,
    noSeat: "Take a seat",
    pickHint: "Take this one, or choose another on the map.",
    noneFree: "There is no seat to offer you. Choose a free one on the map, or try another room.",
    sitAt: (label: string) => `Sit down at ${label}`,
    cardAgain: "or tap your card again",
    cardLater: "or tap your card while this is lit",
    deadlines: {
      OFFERED: (time) => `Accept in the app or at the desk by ${time}`,
      PENDING: (time) => `Check in by ${time}`,
      CHECKED_IN: (time) => `Reported as empty: answer by ${time}`,
      AWAY: (time) => `Return by ${time}`,
    } as Deadlines,
    actions: {
      CHECK_IN: "Check in",
      STEP_AWAY: "Step away",
      RETURN: "I'm back",
      ANSWER_REPORT: "I'm here",
      CHECK_OUT: "Check out",
    },
    done: {
      CHECK_IN: "You are checked in",
      SIT_DOWN: "The seat is yours",
      STEP_AWAY: "Enjoy your break",
      RETURN: "Welcome back",
      ANSWER_REPORT: "You keep your seat",
      CHECK_OUT: "You are checked out",
    },
  },
  zh: {
    name: "我的座位",
    reading: "请稍候",
    seat: (label) => `座位 ${label}`,
    noSeat: "请选座",
    pickHint: "可直接入座，也可在座位图上另选。",
    noneFree: "暂无可推荐的座位。请在座位图上选择空位，或前往其他阅览室。",
    sitAt: (label) => `入座 ${label}`,
    cardAgain: "或再次刷卡",
    cardLater: "或在此项亮起时刷卡",
    deadlines: {
      OFFERED: (time) => `请在 ${time} 前通过手机或到服务台确认`,
      PENDING: (time) => `请在 ${time} 前签到`,
      CHECKED_IN: (time) => `座位被报告无人，请在 ${time} 前回应`,
      AWAY: (time) => `请在 ${time} 前返回`,
    },
    actions: {
      CHECK_IN: "签到",
      STEP_AWAY: "暂离",
      RETURN: "返回座位",
      ANSWER_REPORT: "我在座位",
      CHECK_OUT: "签退",
    },
    done: {
      CHECK_IN: "签到成功",
      SIT_DOWN: "入座成功",
      STEP_AWAY: "已登记暂离",
      RETURN: "欢迎回来",
      ANSWER_REPORT: "座位已保留",
      CHECK_OUT: "签退成功",
    },
  },
});
