import{a}from"./rolldown-runtime-3_BB9ymo.js";import{D,_,v}from"./mantine-ijULKXED.js";import{Ct as y,et as e,ot as c}from"./app-5Zz_l-ch.js";import{i,n}from"./Desk-CrkNc-Z3.js";import{i as l,n as p}from"./react-s72oHKh6.js";import{n as E}from"./createReactComponent-BdWb-d2J.js";import{n as f,t}from"./Paged-DjOPR39y.js";import{t as m}from"./DialogButton-BQDrpIct.js";import{a as h,i as g}from"./places-DmxRCYwj.js";import{o,r,s}from"./fields-CmgERD6X.js";import{n as b,t as x}from"./History-BBbWGnPq.js";import{n as S,t as C}from"./links-DohtymZA.js";import{t as w}from"./Records.module-B6pCzd8Y.js";import{i as T}from"./names-D4OVzPkY.js";import{d,u}from"./zone-CqgXc7RF.js";import{t as O}from"./Card-DYqoU4ZY.js";import{t as k}from"./Page-CGnLpeN-.js";import{n as A,r as j,t as M}from"./Decide-H7yI2uJW.js";import{t as N}from"./client-C9Dy0IUr.js";import{t as P}from"./ReasonDialog-DD0xKMFI.js";import{t as F}from"./RoomSelect-jPGSxfmE.js";import{n as I}from"./wallClock-D-WBS8xf.js";import{t as L}from"./PeriodFields-B8nnjhRa.js";var R=a(l(),1),z=p();function B({buildings:a,onWaived:D,onClose:_}){let[v=``,y]=R.useState(a.flatMap(({rooms:a})=>a)[0]?.id),[e,c]=R.useState({start:``,end:``}),i=h(a,v);return z.jsxs(P,{title:A.waive,intro:A.waiveIntro,submit:A.waive,send:async function(a){let _={roomId:v,startsAt:I(e.start,i),endsAt:I(e.end,i),reason:a},y=await N.mutation(j,{input:_});return y.data?.result.userErrors.length===0&&D(y.data.result.count),y},onClose:_,children:[z.jsx(F,{buildings:a,value:v,onChange:y}),z.jsx(L,{zone:i,value:e,onChange:c})]})}var V=E(`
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
  `,[r,b]);function H(){let a=f(V,o,a=>a.violations),D=g().data?.buildings??[],[_,e]=R.useState();function l(D){e(D),a.reload()}let p=z.jsx(m,{name:A.waive,disabled:!D.some(({rooms:a})=>a.length>0),dialog:a=>z.jsx(B,{buildings:D,onWaived:l,onClose:a})});return z.jsxs(k,{title:n.sections.appeals,intro:A.intro,actions:p,children:[_!==void 0&&z.jsx(v,{icon:z.jsx(y,{}),children:A.waived(_)}),z.jsx(t,{pages:a,empty:z.jsx(c,{icon:i,title:A.none,hint:A.noneHint}),children:D=>D.map(D=>z.jsx(U,{violation:D,onDone:a.reload},D.id))})]})}function U({violation:a,onDone:v}){let{kind:y,appeal:c,appealedAt:i,reservation:n}=a,l=s(n.seat),p=e().id===n.user?.id;return z.jsxs(O,{title:T[y],hint:z.jsxs(z.Fragment,{children:[z.jsx(C,{person:n.user}),` · `,z.jsx(S,{seat:n.seat}),z.jsx(`br`,{}),u(n,l)]}),actions:p?z.jsx(_,{size:`sm`,children:A.own}):z.jsx(M,{violation:a,appealed:!0,onDone:v}),children:[z.jsxs(D,{withBorder:!1,radius:`md`,p:`sm`,bg:`var(--page)`,children:[z.jsx(_,{className:w.words,children:c}),z.jsx(_,{size:`xs`,c:`dimmed`,children:i&&A.appealed(d(i,l))})]}),z.jsx(x,{reservation:n})]})}export{H as AppealsPage};