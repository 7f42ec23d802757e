import{U as e}from"./app-CbLGfey6.js";import{n,u}from"./createReactComponent-BdWb-d2J.js";import{t}from"./problem-dgGf5yGK.js";var i=u({en:{intro:`Who can sign in, and what they may do.`,add:`Add an account`,create:`Create`,search:`Search`,any:`All`,none:`No account matches`,noneHint:`Try fewer letters, or loosen the filters.`,missing:`No such account`,missingHint:`It may have been erased.`,username:`Username`,name:`Full name`,email:`Mail address`,role:`Role`,roleHints:{READER:`Reserves seats, and sees their own records.`,STAFF:`Also works the desk: the board, people, appeals and closures.`,ADMIN:`Also changes rooms, policies, accounts and tokens.`},language:`Language of notices`,group:`Group`,groups:`Groups`,groupsHint:`Type a name and press Enter. Eligibility rules can ask about groups.`,attributes:{label:`Attributes`,hint:`Further facts for eligibility rules, such as faculty or year.`,add:`Add an attribute`,row:e=>`Attribute ${e}`,key:`Attribute`,value:`Value`,twice:`Two attributes have the same name.`},status:`Status`,active:`Active`,inactive:`Deactivated`,details:`Details`,record:`Reservations and record`,importRoster:`Import a roster`,invite:`Send`,inviteOne:{name:`Mail an invitation`,hint:`It holds a link that sets their password, good for 14 days.`},inviteAll:{name:`Invite everyone`,hint:`Everyone who has an address but no way to sign in gets a link that sets their password. Those whose invitation is still good are left out.`},invited:e=>e===0?`Nobody needed an invitation.`:`Invitations on their way: ${e}.`,signOut:{name:`Sign out everywhere`,title:e=>`Sign ${e} out everywhere?`,hint:`They can sign in again. Their reservations and API tokens stay.`},unlink:{name:`Unlink`,title:e=>`Unlink ${e} from the campus sign-in?`,hint:`Their sign-ins, tokens and calendar address end. A reader is linked again by username at the next sign-in; staff link their account themselves.`},linkedHint:`This account is linked to the campus sign-in.`,access:`Signing in`,accessHint:`A new account has no password. Its owner sets one through a link, and so does anyone who has forgotten theirs.`,deactivate:{name:`Deactivate`,title:e=>`Deactivate ${e}?`,hint:`Their reservations, sign-ins and tokens end at once, those of devices too. Their history stays, and you can reactivate the account.`},reactivate:{name:`Reactivate`,title:e=>`Reactivate ${e}?`,hint:`They can sign in and reserve again. Reservations and tokens that ended do not come back.`},data:`Personal data`,dataHint:`Hand someone all that is stored about them, or remove them for good.`,download:`Download their data`,erase:{name:`Erase`,title:e=>`Erase ${e}?`,hint:`The account and everything that names them is removed, and cannot be brought back. Their reservations remain in the statistics, as nobody's.`,confirm:e=>`Type ${e} to confirm`,mismatch:`That is not their username.`,submit:`Erase for good`},groupList:{intro:`A group exists while it has a member. Add people to one on their account's page.`,none:`No groups yet`,noneHint:`Groups such as “postgrad” let you keep a room or a seat for some readers.`,members:`Members`,actions:`Actions`,rename:`Rename`,renameTitle:e=>`Rename ${e}`,newName:`New name`,delete:e=>`Delete ${e}?`,deleteHint:`Everyone is taken out of the group. Their accounts stay.`}},zh:{intro:`管理可登录的账号及其权限。`,add:`添加账号`,create:`创建`,search:`搜索`,any:`全部`,none:`没有符合条件的账号`,noneHint:`请缩短关键词，或放宽筛选条件。`,missing:`没有这个账号`,missingHint:`它可能已被注销。`,username:`用户名`,name:`姓名`,email:`邮箱`,role:`角色`,roleHints:{READER:`可预约座位，查看本人记录。`,STAFF:`还可使用看板，处理读者、申诉和临时关闭。`,ADMIN:`还可管理阅览室、规则、账号和令牌。`},language:`通知语言`,group:`用户组`,groups:`用户组`,groupsHint:`输入名称后按回车。可用于预约资格条件。`,attributes:{label:`属性`,hint:`可用于预约资格条件的其他信息，如院系、年级。`,add:`添加属性`,row:e=>`属性 ${e}`,key:`属性名`,value:`值`,twice:`有两个属性同名。`},status:`状态`,active:`正常`,inactive:`已停用`,details:`基本信息`,record:`预约与信用记录`,importRoster:`导入名册`,invite:`发送`,inviteOne:{name:`发送邀请邮件`,hint:`邮件中含有设置密码的链接，14 天内有效。`},inviteAll:{name:`批量邀请`,hint:`向所有已登记邮箱但尚无法登录的用户发送设置密码的链接。邀请仍然有效的用户不会重复收到。`},invited:e=>e===0?`没有需要邀请的用户。`:`正在发送 ${e} 封邀请邮件。`,signOut:{name:`强制退出登录`,title:e=>`让 ${e} 在所有设备上退出登录？`,hint:`该用户可以重新登录，其预约和 API 令牌不受影响。`},unlink:{name:`解除绑定`,title:e=>`解除 ${e} 与统一身份认证的绑定？`,hint:`该用户的登录、令牌和日历订阅将失效。读者下次登录时会按用户名重新绑定；馆员需自行绑定。`},linkedHint:`该账号已绑定统一身份认证。`,access:`登录`,accessHint:`新账号没有密码，需由本人通过链接设置；忘记密码时也是如此。`,deactivate:{name:`停用`,title:e=>`停用 ${e}？`,hint:`其预约、登录状态和令牌（含设备令牌）将立即失效。历史记录会保留，账号可重新启用。`},reactivate:{name:`重新启用`,title:e=>`重新启用 ${e}？`,hint:`启用后可再次登录和预约，已失效的预约和令牌不会恢复。`},data:`个人数据`,dataHint:`导出系统保存的全部个人数据，或永久注销该账号。`,download:`下载个人数据`,erase:{name:`注销账号`,title:e=>`注销 ${e}？`,hint:`账号及其身份信息将被永久删除，无法恢复。预约记录会匿名保留，仅用于统计。`,confirm:e=>`请输入 ${e} 以确认`,mismatch:`与该账号的用户名不符。`,submit:`永久注销`},groupList:{intro:`用户组在有成员时才存在。可在账号页面把用户加入用户组。`,none:`还没有用户组`,noneHint:`借助“研究生”等用户组，可以把阅览室或座位留给特定读者。`,members:`人数`,actions:`操作`,rename:`重命名`,renameTitle:e=>`重命名“${e}”`,newName:`新名称`,delete:e=>`删除“${e}”？`,deleteHint:`所有成员将被移出该用户组，账号不受影响。`}}}),a=n(`
    mutation AccountCreate($input: UserCreateInput!) {
      result: userCreate(input: $input) {
        user {
          id
          username
          name
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),o=n(`
    mutation AccountUpdate($input: UserUpdateInput!) {
      result: userUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),s=n(`
    mutation AccountErase($input: IdInput!) {
      result: userErase(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),c=n(`
    mutation GroupUpdate($input: GroupUpdateInput!) {
      result: groupUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),l=n(`
    mutation GroupDelete($input: GroupDeleteInput!) {
      result: groupDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),r=n(`
    mutation AccountUnlink($id: ID!) {
      result: userUnlink(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),d=n(`
  fragment AccountDetails on User {
    id
    username
    name
    email
    role
    active
    linked
    language
    groups
    attributes {
      key
      value
    }
  }
`),f=n(`
  query Groups {
    groups {
      name
      size
    }
  }
`),p=()=>e(f,{});export{r as a,c,s as i,i as l,p as n,o,a as r,l as s,d as t};