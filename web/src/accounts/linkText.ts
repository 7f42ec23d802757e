import { translate } from "../text/language";

export const linkText = translate({
  en: {
    name: "Set-password link",
    title: (person: string) => `A password for ${person}`,
    intro:
      "Whoever opens the link chooses the password, so give it only to them. It works once, for three days.",
    qr: "The link as a QR code",
    scan: (username: string) =>
      `At the desk, they can scan this with their phone. Their username is ${username}.`,
    make: "Make a link",
    done: "Done",
  },
  zh: {
    name: "密码设置链接",
    title: (person) => `为 ${person} 设置密码`,
    intro: "打开链接即可设置密码，请只交给本人。链接三天内有效，只能使用一次。",
    qr: "链接的二维码",
    scan: (username) => `本人在服务台时，可直接用手机扫码。其用户名为 ${username}。`,
    make: "生成链接",
    done: "完成",
  },
});
