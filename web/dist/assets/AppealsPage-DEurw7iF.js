import{a}from"./rolldown-runtime-3_BB9ymo.js";import{D,_,v}from"./mantine-ijULKXED.js";import{St as g,et as e}from"./app-CbLGfey6.js";import{i,n}from"./Desk-D9b831Sc.js";import{i as c,n as l}from"./react-s72oHKh6.js";import{n as E}from"./createReactComponent-BdWb-d2J.js";import{n as T,t}from"./Paged-BF630U_e.js";import{t as p}from"./DialogButton-BQDrpIct.js";import{a as m,i as h}from"./places-CoHg_z-f.js";import{o,r,s}from"./fields-CmgERD6X.js";import{n as y,t as b}from"./History-CBheXRsS.js";import{n as x,t as S}from"./links-DFyPdlIs.js";import{t as C}from"./Records.module-B6pCzd8Y.js";import{i as w}from"./names-D4OVzPkY.js";import{d,u}from"./zone-CqgXc7RF.js";import{t as f}from"./Card-DYqoU4ZY.js";import{t as O}from"./Empty-CLIPNKgS.js";import{t as k}from"./Page-CGnLpeN-.js";import{n as A,r as j,t as M}from"./Decide-Cgs3EJh0.js";import{t as N}from"./client-C9Dy0IUr.js";import{t as P}from"./ReasonDialog-CVOyMYcM.js";import{t as F}from"./RoomSelect-jPGSxfmE.js";import{n as I}from"./wallClock-D-WBS8xf.js";import{t as L}from"./PeriodFields-DBr6ajBT.js";var R=a(c(),1),z=l();function B({buildings:a,onWaived:D,onClose:_}){let[v=``,g]=R.useState(a.flatMap(({rooms:a})=>a)[0]?.id),[e,i]=R.useState({start:``,end:``}),n=m(a,v);return z.jsxs(P,{title:A.waive,intro:A.waiveIntro,submit:A.waive,send:async function(a){let _={roomId:v,startsAt:I(e.start,n),endsAt:I(e.end,n),reason:a},g=await N.mutation(j,{input:_});return g.data?.result.userErrors.length===0&&D(g.data.result.count),g},onClose:_,children:[z.jsx(F,{buildings:a,value:v,onChange:g}),z.jsx(L,{zone:n,value:e,onChange:i})]})}var V=E(`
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
  `,[r,y]);function H(){let a=T(V,o,a=>a.violations),D=h().data?.buildings??[],[_,e]=R.useState();function c(D){e(D),a.reload()}let l=z.jsx(p,{name:A.waive,disabled:!D.some(({rooms:a})=>a.length>0),dialog:a=>z.jsx(B,{buildings:D,onWaived:c,onClose:a})});return z.jsxs(k,{title:n.sections.appeals,intro:A.intro,actions:l,children:[_!==void 0&&z.jsx(v,{icon:z.jsx(g,{}),children:A.waived(_)}),z.jsx(t,{pages:a,empty:z.jsx(O,{icon:i,title:A.none,hint:A.noneHint}),children:D=>D.map(D=>z.jsx(U,{violation:D,onDone:a.reload},D.id))})]})}function U({violation:a,onDone:v}){let{kind:g,appeal:i,appealedAt:n,reservation:c}=a,l=s(c.seat),E=e().id===c.user?.id;return z.jsxs(f,{title:w[g],hint:z.jsxs(z.Fragment,{children:[z.jsx(S,{person:c.user}),` · `,z.jsx(x,{seat:c.seat}),z.jsx(`br`,{}),u(c,l)]}),actions:E?z.jsx(_,{size:`sm`,children:A.own}):z.jsx(M,{violation:a,appealed:!0,onDone:v}),children:[z.jsxs(D,{withBorder:!1,radius:`md`,p:`sm`,bg:`var(--page)`,children:[z.jsx(_,{className:C.words,children:i}),z.jsx(_,{size:`xs`,c:`dimmed`,children:n&&A.appealed(d(n,l))})]}),z.jsx(b,{reservation:c})]})}export{H as AppealsPage};