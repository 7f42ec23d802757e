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
    },
    askDesk: "No password, or forgotten it? Ask the library desk for a link.",
    forgot: "Forgot your password?",
    register: "Create an account",
    provider: "campus sign-in",
    signInWith: (provider: string) => `Continue with ${provider}`,
    orPassword: "or with a library password",
    providerFailed: "That did not sign you in",
    providerDown: "The sign-in service cannot be used just now. Try again later, or tell the library.",
    providerFailures: {
      LINK_EXPIRED: "It took too long, or began in another browser. Try again.",
      UNAUTHENTICATED: "Linking needs a fresh sign-in. Sign out, sign in again, and link within ten minutes.",
      FORBIDDEN: "It was cancelled, or the sign-in service refused it.",
      NOT_FOUND: "You are not on the library's roster. Ask at the desk.",
      INVALID_STATE: "Your library account is deactivated. Ask at the desk.",
      INVALID_INPUT: "The sign-in service gave no username that can be used. Tell the library.",
      ALREADY_EXISTS:
        "That name or sign-in belongs to another account. If it is yours, sign in with its password, and link the two under Account.",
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
    },
    askDesk: "没有密码或忘记密码？请向服务台索取设置链接。",
    forgot: "忘记密码？",
    register: "注册账号",
    provider: "统一身份认证",
    signInWith: (provider: string) => `通过${provider}登录`,
    orPassword: "或使用图书馆密码",
    providerFailed: "登录未成功",
    providerDown: "认证服务暂时不可用，请稍后再试或联系图书馆。",
    providerFailures: {
      LINK_EXPIRED: "登录超时，或是在其他浏览器中发起的，请重试。",
      UNAUTHENTICATED: "绑定前需要重新登录。请退出后再次登录，并在十分钟内完成绑定。",
      FORBIDDEN: "登录已取消，或被认证服务拒绝。",
      NOT_FOUND: "您不在图书馆的读者名册中，请咨询服务台。",
      INVALID_STATE: "您的图书馆账号已停用，请咨询服务台。",
      INVALID_INPUT: "认证服务未提供可用的用户名，请联系图书馆。",
      ALREADY_EXISTS:
        "该用户名或身份已属于另一个账号。如果是您本人的账号，请先用密码登录，再在账号页面绑定。",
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
