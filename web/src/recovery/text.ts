import { translate } from "../text/language";

export const recoveryText = translate({
  en: {
    back: "Back to signing in",
    checkMail: "Check your mail",
    usernameOrAddress: "Username or mail address",
    address: "Mail address",
    name: "Your name",
    domains: (domains: string) => `An address at ${domains}.`,
    forgot: {
      title: "Set a new password",
      intro: "We will mail you a link, whether you have forgotten your password or never had one.",
      submit: "Send the link",
      sent: "If there is such an account and it has an address, a link is on its way. It is good for an hour.",
    },
    register: {
      title: "Create an account",
      intro: "We will mail you a link, to be sure that the address is yours.",
      submit: "Send the link",
      sent: "A link is on its way. It is good for an hour.",
    },
    complete: {
      title: "Finish your account",
      intro: "Your mail address is your username.",
      submit: "Create account",
    },
  },
  zh: {
    back: "返回登录",
    checkMail: "请查收邮件",
    usernameOrAddress: "用户名或邮箱",
    address: "邮箱",
    name: "姓名",
    domains: (domains: string) => `请使用 ${domains} 的邮箱。`,
    forgot: {
      title: "设置新密码",
      intro: "无论是忘记密码还是从未设置，我们都会通过邮件向您发送链接。",
      submit: "发送链接",
      sent: "如果该账号存在且登记了邮箱，链接已经发出，一小时内有效。",
    },
    register: {
      title: "注册账号",
      intro: "我们会向您发送链接，以验证邮箱。",
      submit: "发送链接",
      sent: "链接已经发出，一小时内有效。",
    },
    complete: { title: "完成注册", intro: "您的邮箱即为用户名。", submit: "创建账号" },
  },
});
