import{a}from"./rolldown-runtime-3_BB9ymo.js";import{_,g,i,u,x}from"./mantine-6U0Cz9ir.js";import{t}from"./Code-GJJTmQo6.js";import{Et as s,St as c,ft as w,ot as d}from"./app-CpvECMuF.js";import{r,t as f,u as p}from"./createReactComponent-DAFWPg2Z.js";import{i as m,n}from"./react-s72oHKh6.js";import{t as h}from"./client-BmQ09o8U.js";import{n as b,t as v}from"./Paged-qhwrILgu.js";import{n as y}from"./Desk-BdGNyjNV.js";import{o,t as e}from"./fields-DqBdGhpy.js";import{t as S}from"./links-Ci2Xag0P.js";import{t as C}from"./useHomeZone-Ddqnzpk4.js";import{l}from"./zone-CqnhIx5G.js";import{t as T}from"./Page-C77MJ_ee.js";import{t as E}from"./Rows-MOdU18uD.js";import{t as D}from"./problem-BDFS0JQ2.js";var O=f(`outline`,`mail-check`,`MailCheck`,[[`path`,{d:`M11 19h-6a2 2 0 0 1 -2 -2v-10a2 2 0 0 1 2 -2h14a2 2 0 0 1 2 2v6`,key:`svg-0`}],[`path`,{d:`M3 7l9 6l9 -6`,key:`svg-1`}],[`path`,{d:`M15 19l2 2l4 -4`,key:`svg-2`}]]),k=a(m(),1),A=r(`
    mutation Resend($input: IdInput!) {
      result: noticeResend(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[D]),j=p({en:{intro:`Notices whose mail failed. Their readers still see them in the app.`,none:`No mail has failed`,noneHint:`If the mail server refuses a notice, it appears here to be sent again.`,failed:a=>`Failed on ${a}`,noAddress:`No mail address`,resend:`Send again`,queued:`It is on its way. If it fails again, it comes back to this list.`},zh:{intro:`邮件发送失败的通知。读者仍可在站内看到这些通知。`,none:`没有发送失败的邮件`,noneHint:`邮件服务器拒收的通知会显示在这里，可以重新发送。`,failed:a=>`发送失败于 ${a}`,noAddress:`未填写邮箱`,resend:`重新发送`,queued:`已加入发送队列。如果再次失败，会重新出现在这里。`}}),M=n(),N=r(`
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
  `,[e]);function P(){let a=b(N,o,a=>a.undeliveredNotices),g=C(),[i,u]=k.useState(!1);function x(){u(!0),a.reload()}return M.jsxs(T,{title:y.sections.mail,intro:j.intro,children:[i&&M.jsx(_,{icon:M.jsx(c,{}),children:j.queued}),M.jsx(v,{pages:a,empty:M.jsx(d,{icon:O,title:j.none,hint:j.noneHint}),children:a=>M.jsx(E,{name:y.sections.mail,children:a.map(a=>M.jsx(F,{notice:a,zone:g,onQueued:x},a.id))})})]})}function F({notice:{id:a,subject:_,user:c,failedAt:d,failure:r},zone:f,onQueued:p}){let{run:m,pending:n,problem:b}=s();return M.jsxs(i,{component:`li`,gap:`xs`,children:[M.jsxs(x,{justify:`space-between`,align:`flex-start`,gap:`xs`,children:[M.jsxs(`div`,{children:[M.jsx(g,{fw:600,children:_}),M.jsxs(g,{size:`sm`,children:[M.jsx(S,{person:c}),` · `,c.email??j.noAddress]}),M.jsx(g,{size:`xs`,c:`dimmed`,children:d&&f&&j.failed(l(d,f))})]}),M.jsx(u,{variant:`default`,size:`xs`,loading:n,onClick:async()=>await m(h.mutation(A,{input:{id:a}}))&&p(),children:j.resend})]}),M.jsx(t,{p:`xs`,bg:`var(--page)`,children:r}),M.jsx(w,{problem:b})]})}export{P as MailPage};