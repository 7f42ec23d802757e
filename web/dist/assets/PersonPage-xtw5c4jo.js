import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,d as _,i}from"./mantine-B65l3OkM.js";import{t as V}from"./Tabs-BoDb2_qt.js";import{n as t,t as E}from"./createReactComponent-Dg1ZXHEp.js";import{d,o}from"./vendor-DXIPC2pR.js";import{K,k,lt as f,rt as p}from"./app-C_WjyBV_.js";import{t as ee}from"./roles-DeUuui1z.js";import{t as te}from"./Decide-ByT7UdSZ.js";import{n as m}from"./Desk-DhWfim8z.js";import{t as h}from"./ReservationTable-DwYZwdnm.js";import{o as g}from"./links-CmoanPr3.js";import{n,t as v}from"./StandingView-GMjEYvxt.js";import{t as y}from"./Loaded-LAvgMFzK.js";import{t as b}from"./Page-Cp0Hrybp.js";import{t as x}from"./use-input-state-BU73Dgv2.js";import{i as W,n as C}from"./react-s72oHKh6.js";import{t as w}from"./PasswordLinkDialog-THQtApND.js";import{t as T}from"./client-zXoZXxp9.js";import{r}from"./addresses-PIA1zKTS.js";import{t as l}from"./DialogButton-DosVtdGi.js";import{t as O}from"./NumberField-nMMR38ri.js";import{n as c}from"./PersonSelect-BkhYGwS4.js";import{t as ne}from"./ReasonButton-DMRejc-o.js";import{t as A}from"./ReasonDialog-Bwjj8xfj.js";import{t as j}from"./TimeInput-Fc9uOtml.js";import{n as M}from"./times-CUex_nXG.js";import{t as N}from"./useHomeZone-DZbAM9TC.js";import{t as P}from"./text-CTtxxH8l.js";import{t as F}from"./problem-Cwi_DGSx.js";import{o as I,r as L}from"./duration-B7FNnkwj.js";import{t as R}from"./text-D4y801u8.js";import{n as z,t as B}from"./Paged-DY4gYmMo.js";import{a,n as H,o as U,s}from"./fields-JTm6wLhT.js";import{r as G}from"./History-C_oBWTZA.js";var re=E(`outline`,`bell-off`,`BellOff`,[[`path`,{d:`M9.346 5.353c.21 -.129 .428 -.246 .654 -.353a2 2 0 1 1 4 0a7 7 0 0 1 4 6v3m-1 3h-13a4 4 0 0 0 2 -3v-3a6.996 6.996 0 0 1 1.273 -3.707`,key:`svg-0`}],[`path`,{d:`M9 17v1a3 3 0 0 0 6 0v-1`,key:`svg-1`}],[`path`,{d:`M3 3l18 18`,key:`svg-2`}]]),u=E(`outline`,`user-question`,`UserQuestion`,[[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-0`}],[`path`,{d:`M6 21v-2a4 4 0 0 1 4 -4h3.5`,key:`svg-1`}],[`path`,{d:`M19 22v.01`,key:`svg-2`}],[`path`,{d:`M19 19a2.003 2.003 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-3`}]]),q=e(W(),1),J=t(`
    mutation Ban($input: UserBanInput!) {
      result: userBan(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]),Y=t(`
    mutation Unban($input: ReasonInput!) {
      result: userUnban(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]),X=t(`
    mutation Accommodate($input: UserAccommodateInput!) {
      result: userAccommodate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]),ie=t(`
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
  `,[n]),Z=({extraTime:e})=>Math.round(I(e)/L),Q=C();function ae({person:e,onChange:t}){let E=p(),n=N(),{id:i,role:V,active:D,standing:d}=e,K=E.id!==i,k=E.role===`ADMIN`;return Q.jsxs(S,{gap:6,children:[K&&d.blocked&&Q.jsx(ne,{words:R.unban,subject:c(e),send:e=>T.mutation(Y,{input:{id:i,reason:e}}),onDone:t}),K&&Q.jsxs(Q.Fragment,{children:[Q.jsx(l,{name:R.ban.name,size:`xs`,c:`var(--alarm)`,dialog:E=>n&&Q.jsx(oe,{person:e,zone:n,onDone:t,onClose:E})}),Q.jsx(l,{name:R.allow.name,size:`xs`,dialog:E=>Q.jsx(se,{person:e,onDone:t,onClose:E})})]}),D&&(k||V===`READER`)&&Q.jsx(l,{name:R.link,size:`xs`,dialog:t=>Q.jsx(w,{person:e,onClose:t})}),Q.jsx(_,{component:o,href:r(`audit`,{person:i}),variant:`default`,size:`xs`,children:m.sections.audit}),k&&Q.jsx(_,{component:o,href:`/staff/accounts/${encodeURIComponent(i)}`,variant:`default`,size:`xs`,children:R.account})]})}function oe({person:e,zone:t,...E}){let[n,i]=x(``),{name:V,intro:D}=R.ban;return Q.jsx(A,{...E,title:`${V} · ${c(e)}`,intro:D,submit:V,danger:!0,send:E=>T.mutation(J,{input:{id:e.id,until:M(n,t),reason:E}}),children:Q.jsx(j,{label:g.until,description:`${R.banEnd} ${g.clock(t)}`,value:n,onChange:i})})}function se({person:e,...t}){let[E,n]=q.useState(Z(e)),[i,V]=q.useState(e.extraBreaks),D={id:e.id,extraTime:`PT${E}M`,extraBreaks:i};return Q.jsxs(A,{...t,title:`${R.allow.name} · ${c(e)}`,intro:R.allow.intro,submit:P.save,send:e=>T.mutation(X,{input:{...D,reason:e}}),children:[Q.jsx(O,{label:R.extraMinutes,value:E,onChange:n}),Q.jsx(O,{label:R.extraBreaks,value:i,onChange:V})]})}var ce=t(`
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
  `,[a,H]);function le({id:e}){let t=N(),E=z(ce,{id:e,...U},({node:e})=>e?.__typename===`User`?e.notices:void 0);return Q.jsx(B,{pages:E,empty:Q.jsx(f,{icon:re,title:R.noNotices,hint:R.noNoticesHint}),children:e=>t&&Q.jsx(D,{p:`md`,children:Q.jsx(G,{notices:e,zoneOf:({reservation:e})=>e?s(e.seat):t})})})}var $=t(`
    query Profile($id: ID!) {
      node(id: $id) {
        __typename
        ...ProfileFields
      }
    }
  `,[ie]);function ue(){let{id:e}=d(),t=K($,{id:e});return Q.jsx(y,{load:t,children:({node:e})=>e?.__typename===`User`?Q.jsx(de,{person:e,onChange:t.reload},e.id):Q.jsx(f,{icon:u,title:R.missing,hint:R.missingHint})})}function de({person:e,onChange:t}){let{id:E,name:n,username:D,email:d,role:o,active:K,groups:f,extraBreaks:_,standing:y}=e,x=p().id===E,W=Z(e),C=({violation:e})=>!x&&e&&e.verdict!==`REVOKED`&&Q.jsx(te,{violation:e,appealed:e.verdict===`APPEALED`,onDone:t});return Q.jsxs(b,{title:n??D,intro:[n&&D,d,ee[o],...f].filter(Boolean).join(` · `),back:{href:`/staff/people`,name:m.sections.people},children:[Q.jsxs(i,{gap:`sm`,children:[(!K||W+_>0)&&Q.jsxs(S,{gap:6,children:[!K&&Q.jsx(k,{tone:`plain`,children:R.inactive}),W+_>0&&Q.jsx(k,{tone:`held`,children:R.allowed(W,_)})]}),Q.jsx(ae,{person:e,onChange:t})]}),Q.jsxs(V,{defaultValue:`standing`,keepMounted:!1,children:[Q.jsxs(V.List,{mb:`lg`,children:[Q.jsx(V.Tab,{value:`standing`,children:R.standing}),Q.jsx(V.Tab,{value:`reservations`,children:m.sections.reservations}),Q.jsx(V.Tab,{value:`notices`,children:g.notices})]}),Q.jsx(V.Panel,{value:`standing`,children:Q.jsx(v,{standing:y,actions:C})}),Q.jsx(V.Panel,{value:`reservations`,children:Q.jsx(h,{filter:{userId:E},ofOnePerson:!0,onChange:t},String(y.blocked))}),Q.jsx(V.Panel,{value:`notices`,children:Q.jsx(le,{id:E},y.ledger.length)})]})]})}export{ue as PersonPage};