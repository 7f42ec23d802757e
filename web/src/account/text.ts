import { translate } from "../text/language";

export const accountText = translate({
  en: {
    username: "Username",
    password: "Password",
    newPassword: "New password",
    passwordRule: "At least 8 characters.",
    showPassword: "Show or hide the password",
    signIn: {
      title: "Sign in",
      intro: "Find a free seat in the library, and have it waiting when you arrive.",
      submit: "Sign in",
      help: "No password, or forgotten it? Ask the library desk for a link.",
    },
    setup: {
      title: "Welcome to Carrel",
      intro: "Create the first administrator's account. This link works once.",
      submit: "Create account",
    },
    setPassword: {
      title: "Choose a password",
      intro: "It signs you in here, and signs you out everywhere else.",
      submit: "Save and sign in",
    },
  },
  zh: {
    username: "用户名",
    password: "密码",
    newPassword: "新密码",
    passwordRule: "至少 8 个字符。",
    showPassword: "显示或隐藏密码",
    signIn: {
      title: "登录",
      intro: "提前找好空位，到馆即可入座。",
      submit: "登录",
      help: "没有密码或忘记密码？请向服务台索取设置链接。",
    },
    setup: {
      title: "欢迎使用 Carrel",
      intro: "请创建第一个管理员账号。此链接只能使用一次。",
      submit: "创建账号",
    },
    setPassword: {
      title: "设置密码",
      intro: "保存后将在此处登录，并退出其他设备。",
      submit: "保存并登录",
    },
  },
});
