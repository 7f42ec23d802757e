import { translate } from "../text/language";

export const mailText = translate({
  en: {
    intro: "Notices whose mail failed. Their readers still see them in the app.",
    none: "No mail has failed",
    noneHint: "If the mail server refuses a notice, it appears here to be sent again.",
    failed: (when: string) => `Failed on ${when}`,
    noAddress: "No mail address",
    resend: "Send again",
    queued: "It is on its way. If it fails again, it comes back to this list.",
  },
  zh: {
    intro: "邮件发送失败的通知。读者仍可在站内看到这些通知。",
    none: "没有发送失败的邮件",
    noneHint: "邮件服务器拒收的通知会显示在这里，可以重新发送。",
    failed: (when) => `发送失败于 ${when}`,
    noAddress: "未填写邮箱",
    resend: "重新发送",
    queued: "已加入发送队列。如果再次失败，会重新出现在这里。",
  },
});
