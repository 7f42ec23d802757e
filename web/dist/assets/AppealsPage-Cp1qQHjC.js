import{a}from"./rolldown-runtime-3_BB9ymo.js";import{E,_,g}from"./mantine-6U0Cz9ir.js";import{St as k,ot as e,rt as y}from"./app-CpvECMuF.js";import{n,r}from"./Desk-BdGNyjNV.js";import{i,n as u}from"./react-s72oHKh6.js";import{r as d}from"./createReactComponent-DAFWPg2Z.js";import{n as f,t}from"./Paged-qhwrILgu.js";import{t as m}from"./DialogButton-DRlNSQO_.js";import{n as h,t as c}from"./places-lIjCWce7.js";import{o,r as v,s}from"./fields-DqBdGhpy.js";import{n as b,t as x}from"./History-CuFBrxCu.js";import{n as S,t as C}from"./links-Ci2Xag0P.js";import{n as w}from"./TimeInput-DniF5KSP.js";import{i as T,r as p,t as D}from"./times-DTc_kG-b.js";import{i as O}from"./names-Dg2I0FSA.js";import{l}from"./zone-CqnhIx5G.js";import{t as A}from"./Card-CDbyQoDT.js";import{t as j}from"./Page-C77MJ_ee.js";import{n as M,r as N,t as P}from"./Decide-f73iqkrb.js";import{t as F}from"./client-BmQ09o8U.js";import{t as I}from"./ReasonDialog-GuOsQULW.js";import{t as L}from"./RoomSelect-CGWl25GM.js";import{t as R}from"./PeriodFields-CXtrBZlF.js";var z=a(i(),1),B=u();function V({buildings:a,onWaived:E,onClose:_}){let[g=``,k]=z.useState(a.flatMap(({rooms:a})=>a)[0]?.id),[e,y]=z.useState({start:``,end:``}),n=c(a,g)?.timeZone??D(a);return B.jsxs(I,{title:M.waive,intro:M.waiveIntro,submit:M.waive,send:async function(a){let _={roomId:g,startsAt:T(e.start,n),endsAt:T(e.end,n),reason:a},k=await F.mutation(N,{input:_});return k.data?.result.userErrors.length===0&&E(k.data.result.count),k},onClose:_,children:[B.jsx(L,{buildings:a,value:g,onChange:k}),B.jsx(R,{zone:n,value:e,onChange:y})]})}var H=d(`
    query AppealQueue($language: Language!, $after: String) {
      violations(verdict: APPEALED, first: 10, after: $after) {
        nodes {
          id
          kind
          appeal
          appealedAt
          reservation {
            ...RecordFields
            ...HistoryFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,[v,b]);function U(){let a=f(H,o,a=>a.violations),E=h().data?.buildings??[],[g,y]=z.useState();function i(E){y(E),a.reload()}let u=B.jsx(m,{name:M.waive,disabled:!E.some(({rooms:a})=>a.length>0),dialog:a=>B.jsx(V,{buildings:E,onWaived:i,onClose:a})});return B.jsxs(j,{title:n.sections.appeals,intro:M.intro,actions:u,children:[g!==void 0&&B.jsx(_,{icon:B.jsx(k,{}),children:M.waived(g)}),B.jsx(t,{pages:a,empty:B.jsx(e,{icon:r,title:M.none,hint:M.noneHint}),children:E=>E.map(E=>B.jsx(W,{violation:E,onDone:a.reload},E.id))})]})}function W({violation:a,onDone:_}){let{kind:k,appeal:e,appealedAt:n,reservation:r}=a,i=s(r.seat),u=y().id===r.user?.id;return B.jsxs(A,{title:O[k],hint:B.jsxs(B.Fragment,{children:[B.jsx(C,{person:r.user}),` · `,B.jsx(S,{seat:r.seat}),B.jsx(`br`,{}),p(r,i)]}),actions:u?B.jsx(g,{size:`sm`,children:M.own}):B.jsx(P,{violation:a,appealed:!0,onDone:_}),children:[B.jsxs(E,{withBorder:!1,radius:`md`,p:`sm`,bg:`var(--page)`,children:[B.jsx(g,{className:w.words,children:e}),B.jsx(g,{size:`xs`,c:`dimmed`,children:n&&M.appealed(l(n,i))})]}),B.jsx(x,{reservation:r})]})}export{U as AppealsPage};