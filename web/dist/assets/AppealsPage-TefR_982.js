import{a}from"./rolldown-runtime-3_BB9ymo.js";import{D,_,v}from"./mantine-B65l3OkM.js";import{Dt as y,lt as e,rt as c}from"./app-C_WjyBV_.js";import{i,n}from"./Desk-DhWfim8z.js";import{i as O,n as u}from"./react-s72oHKh6.js";import{n as d}from"./createReactComponent-Dg1ZXHEp.js";import{n as f,t}from"./Paged-DY4gYmMo.js";import{t as m}from"./DialogButton-DosVtdGi.js";import{n as h,t as g}from"./places-1UegV07k.js";import{o,r,s}from"./fields-JTm6wLhT.js";import{n as b,t as x}from"./History-C_oBWTZA.js";import{n as S,t as C}from"./links-CmoanPr3.js";import{t as w}from"./Records.module-B6pCzd8Y.js";import{r as T,t as E}from"./times-CUex_nXG.js";import{i as p}from"./names-DwDbPhZn.js";import{l}from"./zone-O_ArIifi.js";import{t as k}from"./Card-B5pNUAAq.js";import{t as A}from"./Page-Cp0Hrybp.js";import{n as j,r as M,t as N}from"./Decide-ByT7UdSZ.js";import{t as P}from"./client-zXoZXxp9.js";import{t as F}from"./ReasonDialog-Bwjj8xfj.js";import{t as I}from"./RoomSelect-C1eDZyqr.js";import{t as L}from"./wallClock-Bxtuz4sd.js";import{t as R}from"./PeriodFields-D87lsgP_.js";var z=a(O(),1),B=u();function V({buildings:a,onWaived:D,onClose:_}){let[v=``,y]=z.useState(a.flatMap(({rooms:a})=>a)[0]?.id),[e,c]=z.useState({start:``,end:``}),i=g(a,v)?.timeZone??E(a);return B.jsxs(F,{title:j.waive,intro:j.waiveIntro,submit:j.waive,send:async function(a){let _={roomId:v,startsAt:L(e.start,i),endsAt:L(e.end,i),reason:a},y=await P.mutation(M,{input:_});return y.data?.result.userErrors.length===0&&D(y.data.result.count),y},onClose:_,children:[B.jsx(I,{buildings:a,value:v,onChange:y}),B.jsx(R,{zone:i,value:e,onChange:c})]})}var H=d(`
    query AppealQueue($language: Language!, $after: String) {
      violations(filter: { verdict: APPEALED }, first: 10, after: $after) {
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
  `,[r,b]);function U(){let a=f(H,o,a=>a.violations),D=h().data?.buildings??[],[_,c]=z.useState();function O(D){c(D),a.reload()}let u=B.jsx(m,{name:j.waive,disabled:!D.some(({rooms:a})=>a.length>0),dialog:a=>B.jsx(V,{buildings:D,onWaived:O,onClose:a})});return B.jsxs(A,{title:n.sections.appeals,intro:j.intro,actions:u,children:[_!==void 0&&B.jsx(v,{icon:B.jsx(y,{}),children:j.waived(_)}),B.jsx(t,{pages:a,empty:B.jsx(e,{icon:i,title:j.none,hint:j.noneHint}),children:D=>D.map(D=>B.jsx(W,{violation:D,onDone:a.reload},D.id))})]})}function W({violation:a,onDone:v}){let{kind:y,appeal:e,appealedAt:i,reservation:n}=a,O=s(n.seat),u=c().id===n.user?.id;return B.jsxs(k,{title:p[y],hint:B.jsxs(B.Fragment,{children:[B.jsx(C,{person:n.user}),` · `,B.jsx(S,{seat:n.seat}),B.jsx(`br`,{}),T(n,O)]}),actions:u?B.jsx(_,{size:`sm`,children:j.own}):B.jsx(N,{violation:a,appealed:!0,onDone:v}),children:[B.jsxs(D,{withBorder:!1,radius:`md`,p:`sm`,bg:`var(--page)`,children:[B.jsx(_,{className:w.words,children:e}),B.jsx(_,{size:`xs`,c:`dimmed`,children:i&&j.appealed(l(i,O))})]}),B.jsx(x,{reservation:n})]})}export{U as AppealsPage};