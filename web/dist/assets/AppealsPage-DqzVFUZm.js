import{a}from"./rolldown-runtime-3_BB9ymo.js";import{D,_,v}from"./mantine-ijULKXED.js";import{Ct as y,at as e,et as c}from"./app-DM6LDZX-.js";import{i,n}from"./Desk-CcwT4EzW.js";import{i as l,n as p}from"./react-s72oHKh6.js";import{n as E}from"./createReactComponent-BdWb-d2J.js";import{n as f,t}from"./Paged-DPnnMY9u.js";import{t as m}from"./DialogButton-BQDrpIct.js";import{a as h,i as g}from"./places-ByBSaNlM.js";import{o,r,s}from"./fields-CmgERD6X.js";import{n as b,t as x}from"./History-AbHgAH5f.js";import{n as S,t as C}from"./links-CiIKIjj3.js";import{t as w}from"./Records.module-B6pCzd8Y.js";import{i as T}from"./names-D4OVzPkY.js";import{d,u}from"./zone-CqgXc7RF.js";import{t as O}from"./Card-DYqoU4ZY.js";import{t as k}from"./Page-CGnLpeN-.js";import{n as A,r as j,t as M}from"./Decide-CI1rriU7.js";import{t as N}from"./client-C9Dy0IUr.js";import{t as P}from"./ReasonDialog-nHfKT5U3.js";import{t as F}from"./RoomSelect-jPGSxfmE.js";import{n as I}from"./wallClock-D-WBS8xf.js";import{t as L}from"./PeriodFields-D1NQhMD4.js";var R=a(l(),1),z=p();function B({buildings:a,onWaived:D,onClose:_}){let[v=``,y]=R.useState(a.flatMap(({rooms:a})=>a)[0]?.id),[e,c]=R.useState({start:``,end:``}),i=h(a,v);return z.jsxs(P,{title:A.waive,intro:A.waiveIntro,submit:A.waive,send:async function(a){let _={roomId:v,startsAt:I(e.start,i),endsAt:I(e.end,i),reason:a},y=await N.mutation(j,{input:_});return y.data?.result.userErrors.length===0&&D(y.data.result.count),y},onClose:_,children:[z.jsx(F,{buildings:a,value:v,onChange:y}),z.jsx(L,{zone:i,value:e,onChange:c})]})}var V=E(`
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
  `,[r,b]);function H(){let a=f(V,o,a=>a.violations),D=g().data?.buildings??[],[_,c]=R.useState();function l(D){c(D),a.reload()}let p=z.jsx(m,{name:A.waive,disabled:!D.some(({rooms:a})=>a.length>0),dialog:a=>z.jsx(B,{buildings:D,onWaived:l,onClose:a})});return z.jsxs(k,{title:n.sections.appeals,intro:A.intro,actions:p,children:[_!==void 0&&z.jsx(v,{icon:z.jsx(y,{}),children:A.waived(_)}),z.jsx(t,{pages:a,empty:z.jsx(e,{icon:i,title:A.none,hint:A.noneHint}),children:D=>D.map(D=>z.jsx(U,{violation:D,onDone:a.reload},D.id))})]})}function U({violation:a,onDone:v}){let{kind:y,appeal:e,appealedAt:i,reservation:n}=a,l=s(n.seat),p=c().id===n.user?.id;return z.jsxs(O,{title:T[y],hint:z.jsxs(z.Fragment,{children:[z.jsx(C,{person:n.user}),` · `,z.jsx(S,{seat:n.seat}),z.jsx(`br`,{}),u(n,l)]}),actions:p?z.jsx(_,{size:`sm`,children:A.own}):z.jsx(M,{violation:a,appealed:!0,onDone:v}),children:[z.jsxs(D,{withBorder:!1,radius:`md`,p:`sm`,bg:`var(--page)`,children:[z.jsx(_,{className:w.words,children:e}),z.jsx(_,{size:`xs`,c:`dimmed`,children:i&&A.appealed(d(i,l))})]}),z.jsx(x,{reservation:n})]})}export{H as AppealsPage};