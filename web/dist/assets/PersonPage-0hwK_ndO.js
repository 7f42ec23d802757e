import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,d,i}from"./mantine-ijULKXED.js";import{t as H}from"./Tabs-DF883OO8.js";import{n as t,t as j}from"./createReactComponent-BdWb-d2J.js";import{U,et as l,k}from"./app-CbLGfey6.js";import{t as _}from"./roles-DRmgDnSw.js";import{t as f}from"./useIdInAddress-C29yTRHU.js";import{t as p}from"./Decide-Cgs3EJh0.js";import{n as m}from"./Desk-D9b831Sc.js";import{t as h}from"./ReservationTable-GzpRarUI.js";import{o}from"./links-DFyPdlIs.js";import{n,t as ee}from"./StandingView-AboEbAlE.js";import{t as v}from"./Empty-CLIPNKgS.js";import{t as y}from"./Loaded-D1D1jFuu.js";import{t as b}from"./Page-CGnLpeN-.js";import{t as x}from"./use-input-state-BU73Dgv2.js";import{i as G,n as C}from"./react-s72oHKh6.js";import{o as w}from"./vendor-CheDZE5E.js";import{t as T}from"./PasswordLinkDialog-CNtXftJg.js";import{t as E}from"./client-C9Dy0IUr.js";import{o as te,t as ne}from"./addresses-Db0ZnpXQ.js";import{t as g}from"./DateTimeInput-ChOsedJE.js";import{t as O}from"./DialogButton-BQDrpIct.js";import{t as u}from"./NumberField-BlUpOyTf.js";import{n as A}from"./PersonSelect-Dzht4XJW.js";import{r}from"./places-CoHg_z-f.js";import{t as M}from"./ReasonButton-ByhFvBIC.js";import{t as N}from"./ReasonDialog-CVOyMYcM.js";import{t as P}from"./wallClock-D-WBS8xf.js";import{t as F}from"./text-LdGw7z9e.js";import{t as I}from"./problem-dgGf5yGK.js";import{o as L,r as R}from"./duration-B7FNnkwj.js";import{t as z}from"./text-BQIAbELj.js";import{n as B,t as V}from"./Paged-BF630U_e.js";import{a,n as c,o as W,s}from"./fields-CmgERD6X.js";import{r as K}from"./History-CBheXRsS.js";var re=j(`outline`,`bell-off`,`BellOff`,[[`path`,{d:`M9.346 5.353c.21 -.129 .428 -.246 .654 -.353a2 2 0 1 1 4 0a7 7 0 0 1 4 6v3m-1 3h-13a4 4 0 0 0 2 -3v-3a6.996 6.996 0 0 1 1.273 -3.707`,key:`svg-0`}],[`path`,{d:`M9 17v1a3 3 0 0 0 6 0v-1`,key:`svg-1`}],[`path`,{d:`M3 3l18 18`,key:`svg-2`}]]),q=j(`outline`,`user-question`,`UserQuestion`,[[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-0`}],[`path`,{d:`M15.126 21h-8.126c-1.105 0 -2 -.895 -2 -2c0 -2.209 1.791 -4 4 -4h4.561`,key:`svg-1`}],[`path`,{d:`M19 22v.01`,key:`svg-2`}],[`path`,{d:`M19 19a2.003 2.003 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-3`}]]),J=e(G(),1),Y=t(`
    mutation Ban($input: UserBanInput!) {
      result: userBan(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[I]),X=t(`
    mutation Unban($input: ReasonInput!) {
      result: userUnban(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[I]),ie=t(`
    mutation Accommodate($input: UserAccommodateInput!) {
      result: userAccommodate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[I]),ae=t(`
    fragment ProfileFields on User {
      id
      username
      name
      email
      role
      active
      groups
      extraTime
      extraBreaks
      standing {
        ...StandingFields
      }
    }
  `,[n]),Z=({extraTime:e})=>Math.round(L(e)/R),Q=C();function oe({person:e,onChange:t}){let j=l(),n=r(),{id:i,role:H,active:D,standing:U}=e,k=j.id!==i,_=j.role===`ADMIN`;return Q.jsxs(S,{gap:6,children:[k&&U.blocked&&Q.jsx(M,{words:z.unban,subject:A(e),send:e=>E.mutation(X,{input:{id:i,reason:e}}),onDone:t}),k&&Q.jsxs(Q.Fragment,{children:[Q.jsx(O,{name:z.ban.name,size:`xs`,c:`var(--alarm)`,dialog:j=>n&&Q.jsx($,{person:e,zone:n,onDone:t,onClose:j})}),Q.jsx(O,{name:z.allow.name,size:`xs`,dialog:j=>Q.jsx(se,{person:e,onDone:t,onClose:j})})]}),D&&(_||H===`READER`)&&Q.jsx(O,{name:z.link,size:`xs`,dialog:t=>Q.jsx(T,{person:e,onClose:t})}),Q.jsx(d,{component:w,href:te(`audit`,{person:i}),variant:`default`,size:`xs`,children:m.sections.audit}),_&&Q.jsx(d,{component:w,href:ne(i),variant:`default`,size:`xs`,children:z.account})]})}function $({person:e,zone:t,...j}){let[n,i]=x(``),{name:H,intro:D}=z.ban;return Q.jsx(N,{...j,title:`${H} · ${A(e)}`,intro:D,submit:H,danger:!0,send:j=>E.mutation(Y,{input:{id:e.id,until:P(n,t),reason:j}}),children:Q.jsx(g,{label:o.until,description:`${z.banEnd} ${o.clock(t)}`,value:n,onChange:i})})}function se({person:e,...t}){let[j,n]=J.useState(Z(e)),[i,H]=J.useState(e.extraBreaks),D={id:e.id,extraTime:`PT${j}M`,extraBreaks:i};return Q.jsxs(N,{...t,title:`${z.allow.name} · ${A(e)}`,intro:z.allow.intro,submit:F.save,send:e=>E.mutation(ie,{input:{...D,reason:e}}),children:[Q.jsx(u,{label:z.extraMinutes,value:j,onChange:n}),Q.jsx(u,{label:z.extraBreaks,value:i,onChange:H})]})}var ce=t(`
    query PersonNotices($id: ID!, $language: Language!, $after: String) {
      node(id: $id) {
        __typename
        ... on User {
          notices(after: $after) {
            nodes {
              ...SentNoticeFields
              reservation {
                seat {
                  ...PlacedSeatFields
                }
              }
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      }
    }
  `,[a,c]);function le({id:e}){let t=r(),j=B(ce,{id:e,...W},({node:e})=>e?.__typename===`User`?e.notices:void 0);return Q.jsx(V,{pages:j,empty:Q.jsx(v,{icon:re,title:z.noNotices,hint:z.noNoticesHint}),children:e=>t&&Q.jsx(D,{p:`md`,children:Q.jsx(K,{notices:e,zoneOf:({reservation:e})=>e?s(e.seat):t})})})}var ue=t(`
    query Profile($id: ID!) {
      node(id: $id) {
        __typename
        ...ProfileFields
      }
    }
  `,[ae]);function de(){let e=f(),t=U(ue,{id:e});return Q.jsx(y,{load:t,children:({node:e})=>e?.__typename===`User`?Q.jsx(et,{person:e,onChange:t.reload},e.id):Q.jsx(v,{icon:q,title:z.missing,hint:z.missingHint})})}function et({person:e,onChange:t}){let{id:j,name:n,username:D,email:U,role:f,active:d,groups:v,extraBreaks:y,standing:x}=e,G=l().id===j,C=Z(e),w=({violation:e})=>!G&&e&&e.verdict!==`REVOKED`&&Q.jsx(p,{violation:e,appealed:e.verdict===`APPEALED`,onDone:t});return Q.jsxs(b,{title:n??D,intro:[n&&D,U,_[f],...v].filter(Boolean).join(` · `),back:{href:`/staff/people`,name:m.sections.people},children:[Q.jsxs(i,{gap:`sm`,children:[(!d||C+y>0)&&Q.jsxs(S,{gap:6,children:[!d&&Q.jsx(k,{tone:`plain`,children:z.inactive}),C+y>0&&Q.jsx(k,{tone:`held`,children:z.allowed(C,y)})]}),Q.jsx(oe,{person:e,onChange:t})]}),Q.jsxs(H,{defaultValue:`standing`,keepMounted:!1,children:[Q.jsxs(H.List,{mb:`lg`,children:[Q.jsx(H.Tab,{value:`standing`,children:z.standing}),Q.jsx(H.Tab,{value:`reservations`,children:m.sections.reservations}),Q.jsx(H.Tab,{value:`notices`,children:o.notices})]}),Q.jsx(H.Panel,{value:`standing`,children:Q.jsx(ee,{standing:x,actions:w})}),Q.jsx(H.Panel,{value:`reservations`,children:Q.jsx(h,{filter:{userId:j},ofOnePerson:!0,onChange:t},String(x.blocked))}),Q.jsx(H.Panel,{value:`notices`,children:Q.jsx(le,{id:j},x.ledger.length)})]})]})}export{de as PersonPage};