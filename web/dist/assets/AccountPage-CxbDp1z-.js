import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,W,_,d,i}from"./mantine-ijULKXED.js";import{t as m}from"./SegmentedControl-BN5lD8aX.js";import{a,l,n as t,o,r,s as n,t as s,u}from"./createReactComponent-BdWb-d2J.js";import{Et as h,U,ct as p,dt as v,et as y,ft as b,it as x,k,lt as C,nt as w,rt as T,tt as E}from"./app-CbLGfey6.js";import{t as D}from"./Card-DYqoU4ZY.js";import{t as O}from"./Page-CGnLpeN-.js";import{n as c,r as A,t as j}from"./DownloadDataButton-bN_j4sqD.js";import{i as M,n as N}from"./react-s72oHKh6.js";import{t as P}from"./client-C9Dy0IUr.js";import{t as F}from"./problem-dgGf5yGK.js";import{t as I}from"./LinkField-CXtliP9P.js";import{t as L}from"./signInEnded-DvPxDXMR.js";var R=s(`outline`,`logout`,`Logout`,[[`path`,{d:`M14 8v-2a2 2 0 0 0 -2 -2h-7a2 2 0 0 0 -2 2v12a2 2 0 0 0 2 2h7a2 2 0 0 0 2 -2v-2`,key:`svg-0`}],[`path`,{d:`M9 12h12l-3 -3`,key:`svg-1`}],[`path`,{d:`M18 15l3 -3`,key:`svg-2`}]]),z=e(M(),1),B=u({en:{signOut:`Sign out`,language:`Language`,languageHint:`For these pages, and for the mail that you get.`,mailDiffers:`Your mail comes in Chinese.`,matchMail:`Send it in English`,appearance:`Appearance`,appearanceHint:`On this device. Automatic follows its setting.`,schemes:{auto:`Automatic`,light:`Light`,dark:`Dark`},password:`Password`,passwordHint:`Changing it signs you out everywhere else.`,currentPassword:`Current password`,changePassword:`Change password`,passwordKept:`Your password was not changed`,passwordChanged:`Your password is changed.`,sessions:`Sign-ins`,otherSessions:e=>e<1?`You are signed in only here.`:`You are signed in here and in ${e} other ${e===1?`place`:`places`}.`,signOutOthers:`Sign out everywhere else`,link:e=>`Link ${e}`,linked:e=>`Linked to ${e}`,linkFailed:`Nothing was linked`,calendar:{title:`Calendar`,hint:`Have your reservations appear in your calendar app.`,create:`Make my calendar address`,replace:`Make a new address`,revoke:`Turn off`,inUse:`Your calendar address is in use. A new one replaces it.`,address:`Calendar address`,addressHint:`It is shown only now. Anyone who has it can see where you sit.`,open:`Open in my calendar app`},data:`Your data`,dataHint:`All that Carrel stores about you, as a JSON file.`,download:`Download my data`},zh:{signOut:`退出登录`,language:`语言`,languageHint:`用于页面和发给您的邮件。`,mailDiffers:`您的邮件目前使用英文。`,matchMail:`改用中文`,appearance:`外观`,appearanceHint:`仅对这台设备生效。`,schemes:{auto:`跟随系统`,light:`浅色`,dark:`深色`},password:`密码`,passwordHint:`修改后，其他设备将退出登录。`,currentPassword:`当前密码`,changePassword:`修改密码`,passwordKept:`密码未修改`,passwordChanged:`密码已修改。`,sessions:`登录设备`,otherSessions:e=>e<1?`您只在此处登录。`:`除此处外，您还在 ${e} 处登录。`,signOutOthers:`退出其他设备`,link:e=>`绑定${e}`,linked:e=>`已绑定${e}`,linkFailed:`绑定未成功`,calendar:{title:`日历订阅`,hint:`在您的日历应用中显示预约。`,create:`生成订阅地址`,replace:`重新生成地址`,revoke:`停用`,inUse:`订阅地址已启用。重新生成后，原地址将失效。`,address:`订阅地址`,addressHint:`仅显示这一次。持有该地址的人都能看到您的座位。`,open:`在日历应用中打开`},data:`我的数据`,dataHint:`Carrel 保存的关于您的全部数据（JSON 文件）。`,download:`下载我的数据`}}),V=N(),H=t(`
    mutation CalendarFeedCreate {
      result: calendarFeedCreate {
        url
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]),g=t(`
    mutation CalendarFeedRevoke {
      result: calendarFeedRevoke {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]);function f({access:{calendarFeedCreatedAt:e},reload:t}){let n=B.calendar,{run:s,pending:i,problem:m}=h(),[a,l]=z.useState();return V.jsxs(D,{title:n.title,hint:n.hint,children:[a&&V.jsx(I,{label:n.address,hint:n.addressHint,value:a}),e&&!a&&V.jsx(_,{size:`sm`,children:n.inUse}),V.jsx(b,{problem:m}),V.jsxs(S,{gap:`xs`,children:[a?V.jsx(d,{component:`a`,href:a.replace(/^https?/,`webcal`),children:n.open}):V.jsx(d,{variant:`default`,disabled:i,onClick:async function(){let e=P.mutation(H,{}).toPromise();await s(e)&&l((await e).data?.result.url),t()},children:e?n.replace:n.create}),e&&V.jsx(d,{variant:`default`,c:`var(--alarm)`,disabled:i,onClick:async function(){await s(P.mutation(g,{}))&&l(null),t()},children:n.revoke})]})]})}function G(){let[e,t]=z.useState();return V.jsxs(D,{title:B.data,hint:B.dataHint,children:[V.jsx(b,{problem:e}),V.jsx(S,{children:V.jsx(j,{name:B.download,personId:y().id,file:`carrel-my-data.json`,onProblem:t})})]})}var K=t(`
  query MailLanguage {
    viewer {
      language
    }
  }
`),q=n.map(e=>({value:e,label:V.jsx(`span`,{lang:e,children:o[e]})}));function J(){let{id:e}=y(),t=U(K,{}).data?.viewer?.language,{run:n,pending:s,problem:i}=h();async function o(t){await n(v(e,t))&&l(t)}return V.jsxs(D,{title:B.language,hint:B.languageHint,children:[V.jsx(m,{"aria-label":B.language,data:q,value:a,onChange:o}),t&&t!==r[a]&&V.jsxs(S,{justify:`space-between`,gap:`xs`,children:[V.jsx(_,{size:`sm`,children:B.mailDiffers}),V.jsx(d,{variant:`default`,size:`xs`,loading:s,onClick:()=>o(a),children:B.matchMail})]}),V.jsx(b,{problem:i})]})}var Y=t(`
    mutation PasswordChange($input: PasswordChangeInput!) {
      result: passwordChange(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]);function X(){let{username:e}=y(),{run:t,pending:n,problem:s}=h(),[m,a]=z.useState(!1);return V.jsx(D,{title:B.password,hint:B.passwordHint,children:V.jsxs(`form`,{onSubmit:async function(e){e.preventDefault();let n=e.currentTarget,s=new FormData(n),d={currentPassword:String(s.get(`current`)),password:String(s.get(`password`))},i=await t(P.mutation(Y,{input:d}));a(i),i&&n.reset()},children:[V.jsx(`input`,{hidden:!0,readOnly:!0,autoComplete:`username`,value:e}),V.jsxs(i,{children:[V.jsx(C,{name:`current`,label:B.currentPassword}),V.jsx(p,{}),V.jsx(b,{problem:s&&{...s,title:B.passwordKept}}),V.jsxs(S,{children:[V.jsx(d,{type:`submit`,variant:`default`,loading:n,children:B.changePassword}),V.jsx(_,{size:`sm`,role:`status`,children:m&&B.passwordChanged})]})]})]})})}function Z({access:{id:e,linked:t,sessions:n},reload:s}){let i=T()?.provider,{run:m,pending:a,problem:l}=h(),o=n.length-1;return V.jsxs(D,{title:B.sessions,hint:B.otherSessions(o),children:[V.jsx(b,{problem:l}),V.jsxs(S,{gap:`xs`,children:[V.jsx(d,{variant:`default`,disabled:o<1,loading:a,onClick:()=>m(P.mutation(A,{id:e})).then(s),children:B.signOutOthers}),i&&t&&V.jsx(k,{tone:`good`,children:B.linked(i)}),i&&!t&&V.jsx(d,{component:`a`,href:E(`link`),variant:`default`,children:B.link(i)})]})]})}var Q=t(`
    mutation SessionDelete {
      result: sessionDelete {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]),$=[`auto`,`light`,`dark`].map(e=>({value:e,label:B.schemes[e]}));function ee(){let{name:e,username:t}=y(),{signOut:n,pending:s,problem:i}=function(){let{run:e,pending:t,problem:n}=h();return{signOut:async function(){await e(P.mutation(Q,{}))&&L.announce()},pending:t,problem:n}}(),{colorScheme:a,setColorScheme:l}=W(),S=U(c,{}),o=S.data?.viewer;return V.jsxs(O,{narrow:!0,title:x.tabs.account,intro:e?`${e} · ${t}`:t,actions:V.jsx(d,{variant:`default`,leftSection:V.jsx(R,{size:18}),loading:s,onClick:n,children:B.signOut}),children:[V.jsx(b,{problem:i??S.problem??w(B.linkFailed)}),V.jsx(J,{}),V.jsx(D,{title:B.appearance,hint:B.appearanceHint,children:V.jsx(m,{"aria-label":B.appearance,data:$,value:a,onChange:l})}),o&&V.jsxs(V.Fragment,{children:[V.jsx(f,{access:o,reload:S.reload}),o.hasPassword&&V.jsx(X,{}),V.jsx(Z,{access:o,reload:S.reload})]}),V.jsx(G,{})]})}export{ee as AccountPage};