import{a}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,d,i,v}from"./mantine-ijULKXED.js";import{t}from"./Code-shYaiURy.js";import{Et as s,St as c,ft as l}from"./app-CbLGfey6.js";import{n,t as y,u}from"./createReactComponent-BdWb-d2J.js";import{i as p,n as m}from"./react-s72oHKh6.js";import{t as h}from"./client-C9Dy0IUr.js";import{n as g,t as f}from"./Paged-BF630U_e.js";import{n as e}from"./Desk-D9b831Sc.js";import{r}from"./places-CoHg_z-f.js";import{o,t as x}from"./fields-CmgERD6X.js";import{t as b}from"./links-DFyPdlIs.js";import{d as C}from"./zone-CqgXc7RF.js";import{t as w}from"./Empty-CLIPNKgS.js";import{t as T}from"./Page-CGnLpeN-.js";import{t as E}from"./Rows-COUe7LS2.js";import{t as D}from"./problem-dgGf5yGK.js";var O=y(`outline`,`mail-check`,`MailCheck`,[[`path`,{d:`M11 19h-6a2 2 0 0 1 -2 -2v-10a2 2 0 0 1 2 -2h14a2 2 0 0 1 2 2v6`,key:`svg-0`}],[`path`,{d:`M3 7l9 6l9 -6`,key:`svg-1`}],[`path`,{d:`M15 19l2 2l4 -4`,key:`svg-2`}]]),k=a(p(),1),A=n(`
    mutation Resend($input: IdInput!) {
      result: noticeResend(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[D]),j=u({en:{intro:`Notices whose mail failed. Their readers still see them in the app.`,none:`No mail has failed`,noneHint:`If the mail server refuses a notice, it appears here to be sent again.`,failed:a=>`Failed on ${a}`,noAddress:`No mail address`,resend:`Send again`,queued:`It is on its way. If it fails again, it comes back to this list.`},zh:{intro:`邮件发送失败的通知。读者仍可在站内看到这些通知。`,none:`没有发送失败的邮件`,noneHint:`邮件服务器拒收的通知会显示在这里，可以重新发送。`,failed:a=>`发送失败于 ${a}`,noAddress:`未填写邮箱`,resend:`重新发送`,queued:`已加入发送队列。如果再次失败，会重新出现在这里。`}}),M=m(),N=n(`
    query Undelivered($language: Language!, $after: String) {
      undeliveredNotices(after: $after) {
        nodes {
          id
          subject(language: $language)
          failedAt
          failure
          user {
            ...PersonFields
            email
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,[x]);function P(){let a=g(N,o,a=>a.undeliveredNotices),S=r(),[_,d]=k.useState(!1);function i(){d(!0),a.reload()}return M.jsxs(T,{title:e.sections.mail,intro:j.intro,children:[_&&M.jsx(v,{icon:M.jsx(c,{}),children:j.queued}),M.jsx(f,{pages:a,empty:M.jsx(w,{icon:O,title:j.none,hint:j.noneHint}),children:a=>M.jsx(E,{name:e.sections.mail,children:a.map(a=>M.jsx(F,{notice:a,zone:S,onQueued:i},a.id))})})]})}function F({notice:{id:a,subject:v,user:c,failedAt:n,failure:y},zone:u,onQueued:p}){let{run:m,pending:g,problem:f}=s();return M.jsxs(i,{component:`li`,gap:`xs`,children:[M.jsxs(S,{justify:`space-between`,align:`flex-start`,gap:`xs`,children:[M.jsxs(`div`,{children:[M.jsx(_,{fw:600,children:v}),M.jsxs(_,{size:`sm`,children:[M.jsx(b,{person:c}),` · `,c.email??j.noAddress]}),M.jsx(_,{size:`xs`,c:`dimmed`,children:n&&u&&j.failed(C(n,u))})]}),M.jsx(d,{variant:`default`,size:`xs`,loading:g,onClick:async()=>await m(h.mutation(A,{input:{id:a}}))&&p(),children:j.resend})]}),M.jsx(t,{p:`xs`,bg:`var(--page)`,children:y}),M.jsx(l,{problem:f})]})}export{P as MailPage};