import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{E,i,u,x}from"./mantine-6U0Cz9ir.js";import{t as V}from"./Tabs-CcbBdQmz.js";import{n as v,r as t,t as W}from"./createReactComponent-DAFWPg2Z.js";import{d,o}from"./vendor-DXIPC2pR.js";import{K,k,ot as p,rt as m}from"./app-CpvECMuF.js";import{t as h}from"./roles-ByHJb1YP.js";import{t as ee}from"./Decide-f73iqkrb.js";import{n as g}from"./Desk-BdGNyjNV.js";import{t as te}from"./ReservationTable-DW55MMym.js";import{o as _}from"./links-Ci2Xag0P.js";import{n,t as y}from"./StandingView-bFQb0PwB.js";import{t as b}from"./Loaded-DwQFLnIb.js";import{t as ne}from"./Page-C77MJ_ee.js";import{t as c}from"./use-input-state-BU73Dgv2.js";import{i as S,n as C}from"./react-s72oHKh6.js";import{t as w}from"./PasswordLinkDialog-CaFe7ipo.js";import{t as T}from"./client-BmQ09o8U.js";import{r}from"./addresses-PIA1zKTS.js";import{t as D}from"./DialogButton-DRlNSQO_.js";import{t as O}from"./NumberField-DXC6geTX.js";import{n as f}from"./PersonSelect-BiLGlKXX.js";import{t as A}from"./ReasonButton-CwO17zKH.js";import{t as j}from"./ReasonDialog-GuOsQULW.js";import{t as M}from"./TimeInput-DniF5KSP.js";import{n as N}from"./times-DTc_kG-b.js";import{t as P}from"./useHomeZone-Ddqnzpk4.js";import{t as F}from"./problem-BDFS0JQ2.js";import{o as I,r as L}from"./duration-B7FNnkwj.js";import{t as R}from"./text-CUMbKDiG.js";import{n as z,t as B}from"./Paged-qhwrILgu.js";import{a,n as H,o as U,s}from"./fields-DqBdGhpy.js";import{r as G}from"./History-CuFBrxCu.js";var re=W(`outline`,`bell-off`,`BellOff`,[[`path`,{d:`M9.346 5.353c.21 -.129 .428 -.246 .654 -.353a2 2 0 1 1 4 0a7 7 0 0 1 4 6v3m-1 3h-13a4 4 0 0 0 2 -3v-3a6.996 6.996 0 0 1 1.273 -3.707`,key:`svg-0`}],[`path`,{d:`M9 17v1a3 3 0 0 0 6 0v-1`,key:`svg-1`}],[`path`,{d:`M3 3l18 18`,key:`svg-2`}]]),l=W(`outline`,`user-question`,`UserQuestion`,[[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-0`}],[`path`,{d:`M6 21v-2a4 4 0 0 1 4 -4h3.5`,key:`svg-1`}],[`path`,{d:`M19 22v.01`,key:`svg-2`}],[`path`,{d:`M19 19a2.003 2.003 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-3`}]]),q=e(S(),1),J=t(`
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
  `,[n]),Z=({extraTime:e})=>Math.round(I(e)/L),Q=C();function ae({person:e,onChange:t}){let W=m(),n=P(),{id:V,role:v,active:E,standing:i}=e,d=W.id!==V,K=W.role===`ADMIN`;return Q.jsxs(x,{gap:6,children:[d&&i.blocked&&Q.jsx(A,{words:R.unban,subject:f(e),send:e=>T.mutation(Y,{input:{id:V,reason:e}}),onDone:t}),d&&Q.jsxs(Q.Fragment,{children:[Q.jsx(D,{name:R.ban.name,size:`xs`,c:`var(--alarm)`,dialog:W=>n&&Q.jsx(oe,{person:e,zone:n,onDone:t,onClose:W})}),Q.jsx(D,{name:R.allow.name,size:`xs`,dialog:W=>Q.jsx(se,{person:e,onDone:t,onClose:W})})]}),E&&(K||v===`READER`)&&Q.jsx(D,{name:R.link,size:`xs`,dialog:t=>Q.jsx(w,{person:e,onClose:t})}),Q.jsx(u,{component:o,href:r(`audit`,{person:V}),variant:`default`,size:`xs`,children:g.sections.audit}),K&&Q.jsx(u,{component:o,href:`/staff/accounts/${encodeURIComponent(V)}`,variant:`default`,size:`xs`,children:R.account})]})}function oe({person:e,zone:t,...W}){let[n,x]=c(``),{name:V,intro:v}=R.ban;return Q.jsx(j,{...W,title:`${V} · ${f(e)}`,intro:v,submit:V,danger:!0,send:W=>T.mutation(J,{input:{id:e.id,until:N(n,t),reason:W}}),children:Q.jsx(M,{label:_.until,description:`${R.banEnd} ${_.clock(t)}`,value:n,onChange:x})})}function se({person:e,...t}){let[W,n]=q.useState(Z(e)),[x,V]=q.useState(e.extraBreaks),E={id:e.id,extraTime:`PT${W}M`,extraBreaks:x};return Q.jsxs(j,{...t,title:`${R.allow.name} · ${f(e)}`,intro:R.allow.intro,submit:v.save,send:e=>T.mutation(X,{input:{...E,reason:e}}),children:[Q.jsx(O,{label:R.extraMinutes,value:W,onChange:n}),Q.jsx(O,{label:R.extraBreaks,value:x,onChange:V})]})}var ce=t(`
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
  `,[a,H]);function le({id:e}){let t=P(),W=z(ce,{id:e,...U},({node:e})=>e?.__typename===`User`?e.notices:void 0);return Q.jsx(B,{pages:W,empty:Q.jsx(p,{icon:re,title:R.noNotices,hint:R.noNoticesHint}),children:e=>t&&Q.jsx(E,{p:`md`,children:Q.jsx(G,{notices:e,zoneOf:({reservation:e})=>e?s(e.seat):t})})})}var $=t(`
    query Profile($id: ID!) {
      node(id: $id) {
        __typename
        ...ProfileFields
      }
    }
  `,[ie]);function ue(){let{id:e}=d(),t=K($,{id:e});return Q.jsx(b,{load:t,children:({node:e})=>e?.__typename===`User`?Q.jsx(de,{person:e,onChange:t.reload},e.id):Q.jsx(p,{icon:l,title:R.missing,hint:R.missingHint})})}function de({person:e,onChange:t}){let{id:W,name:n,username:v,email:E,role:d,active:o,groups:K,extraBreaks:p,standing:u}=e,b=m().id===W,c=Z(e),S=({violation:e})=>!b&&e&&e.verdict!==`REVOKED`&&Q.jsx(ee,{violation:e,appealed:e.verdict===`APPEALED`,onDone:t});return Q.jsxs(ne,{title:n??v,intro:[n&&v,E,h[d],...K].filter(Boolean).join(` · `),back:{href:`/staff/people`,name:g.sections.people},children:[Q.jsxs(i,{gap:`sm`,children:[(!o||c+p>0)&&Q.jsxs(x,{gap:6,children:[!o&&Q.jsx(k,{tone:`plain`,children:R.inactive}),c+p>0&&Q.jsx(k,{tone:`held`,children:R.allowed(c,p)})]}),Q.jsx(ae,{person:e,onChange:t})]}),Q.jsxs(V,{defaultValue:`standing`,keepMounted:!1,children:[Q.jsxs(V.List,{mb:`lg`,children:[Q.jsx(V.Tab,{value:`standing`,children:R.standing}),Q.jsx(V.Tab,{value:`reservations`,children:g.sections.reservations}),Q.jsx(V.Tab,{value:`notices`,children:_.notices})]}),Q.jsx(V.Panel,{value:`standing`,children:Q.jsx(y,{standing:u,actions:S})}),Q.jsx(V.Panel,{value:`reservations`,children:Q.jsx(te,{filter:{userId:W},ofOnePerson:!0,onChange:t},String(u.blocked))}),Q.jsx(V.Panel,{value:`notices`,children:Q.jsx(le,{id:W},u.ledger.length)})]})]})}export{ue as PersonPage};