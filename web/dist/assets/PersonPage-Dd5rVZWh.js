import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,d,i}from"./mantine-ijULKXED.js";import{t as c}from"./Tabs-DF883OO8.js";import{n as t,t as M}from"./createReactComponent-BdWb-d2J.js";import{U,at as l,et as u,k}from"./app-DM6LDZX-.js";import{t as f}from"./roles-DRmgDnSw.js";import{t as p}from"./useIdInAddress-C29yTRHU.js";import{t as ee}from"./Decide-CI1rriU7.js";import{n as m}from"./Desk-CcwT4EzW.js";import{t as te}from"./ReservationTable-iTkOBotN.js";import{o}from"./links-CiIKIjj3.js";import{n,t as _}from"./StandingView-BDhnACSf.js";import{t as v}from"./Loaded-BM3iYjX7.js";import{t as y}from"./Page-CGnLpeN-.js";import{t as b}from"./use-input-state-BU73Dgv2.js";import{i as x,n as K}from"./react-s72oHKh6.js";import{o as C}from"./vendor-CheDZE5E.js";import{t as w}from"./PasswordLinkDialog-_KZE-3-X.js";import{t as T}from"./client-C9Dy0IUr.js";import{o as E,t as h}from"./addresses-Db0ZnpXQ.js";import{t as O}from"./DateTimeInput-ChOsedJE.js";import{t as g}from"./DialogButton-BQDrpIct.js";import{t as A}from"./NumberField-BlUpOyTf.js";import{n as j}from"./PersonSelect-BJI26Q9L.js";import{r}from"./places-ByBSaNlM.js";import{t as N}from"./ReasonButton-BWUO_WIB.js";import{t as P}from"./ReasonDialog-nHfKT5U3.js";import{t as F}from"./wallClock-D-WBS8xf.js";import{t as I}from"./text-LdGw7z9e.js";import{t as L}from"./problem-dgGf5yGK.js";import{o as R,r as z}from"./duration-B7FNnkwj.js";import{t as B}from"./text-CDXXW6yr.js";import{n as V,t as H}from"./Paged-DPnnMY9u.js";import{a,n as W,o as G,s}from"./fields-CmgERD6X.js";import{r as ne}from"./History-AbHgAH5f.js";var q=M(`outline`,`bell-off`,`BellOff`,[[`path`,{d:`M9.346 5.353c.21 -.129 .428 -.246 .654 -.353a2 2 0 1 1 4 0a7 7 0 0 1 4 6v3m-1 3h-13a4 4 0 0 0 2 -3v-3a6.996 6.996 0 0 1 1.273 -3.707`,key:`svg-0`}],[`path`,{d:`M9 17v1a3 3 0 0 0 6 0v-1`,key:`svg-1`}],[`path`,{d:`M3 3l18 18`,key:`svg-2`}]]),J=M(`outline`,`user-question`,`UserQuestion`,[[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-0`}],[`path`,{d:`M15.126 21h-8.126c-1.105 0 -2 -.895 -2 -2c0 -2.209 1.791 -4 4 -4h4.561`,key:`svg-1`}],[`path`,{d:`M19 22v.01`,key:`svg-2`}],[`path`,{d:`M19 19a2.003 2.003 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-3`}]]),Y=e(x(),1),X=t(`
    mutation Ban($input: UserBanInput!) {
      result: userBan(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[L]),Z=t(`
    mutation Unban($input: ReasonInput!) {
      result: userUnban(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[L]),re=t(`
    mutation Accommodate($input: UserAccommodateInput!) {
      result: userAccommodate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[L]),ie=t(`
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
  `,[n]),Q=({extraTime:e})=>Math.round(R(e)/z),$=K();function ae({person:e,onChange:t}){let M=u(),n=r(),{id:i,role:c,active:D,standing:U}=e,l=M.id!==i,k=M.role===`ADMIN`;return $.jsxs(S,{gap:6,children:[l&&U.blocked&&$.jsx(N,{words:B.unban,subject:j(e),send:e=>T.mutation(Z,{input:{id:i,reason:e}}),onDone:t}),l&&$.jsxs($.Fragment,{children:[$.jsx(g,{name:B.ban.name,size:`xs`,c:`var(--alarm)`,dialog:M=>n&&$.jsx(oe,{person:e,zone:n,onDone:t,onClose:M})}),$.jsx(g,{name:B.allow.name,size:`xs`,dialog:M=>$.jsx(se,{person:e,onDone:t,onClose:M})})]}),D&&(k||c===`READER`)&&$.jsx(g,{name:B.link,size:`xs`,dialog:t=>$.jsx(w,{person:e,onClose:t})}),$.jsx(d,{component:C,href:E(`audit`,{person:i}),variant:`default`,size:`xs`,children:m.sections.audit}),k&&$.jsx(d,{component:C,href:h(i),variant:`default`,size:`xs`,children:B.account})]})}function oe({person:e,zone:t,...M}){let[n,i]=b(``),{name:c,intro:D}=B.ban;return $.jsx(P,{...M,title:`${c} · ${j(e)}`,intro:D,submit:c,danger:!0,send:M=>T.mutation(X,{input:{id:e.id,until:F(n,t),reason:M}}),children:$.jsx(O,{label:o.until,description:`${B.banEnd} ${o.clock(t)}`,value:n,onChange:i})})}function se({person:e,...t}){let[M,n]=Y.useState(Q(e)),[i,c]=Y.useState(e.extraBreaks),D={id:e.id,extraTime:`PT${M}M`,extraBreaks:i};return $.jsxs(P,{...t,title:`${B.allow.name} · ${j(e)}`,intro:B.allow.intro,submit:I.save,send:e=>T.mutation(re,{input:{...D,reason:e}}),children:[$.jsx(A,{label:B.extraMinutes,value:M,onChange:n}),$.jsx(A,{label:B.extraBreaks,value:i,onChange:c})]})}var ce=t(`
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
  `,[a,W]);function le({id:e}){let t=r(),M=V(ce,{id:e,...G},({node:e})=>e?.__typename===`User`?e.notices:void 0);return $.jsx(H,{pages:M,empty:$.jsx(l,{icon:q,title:B.noNotices,hint:B.noNoticesHint}),children:e=>t&&$.jsx(D,{p:`md`,children:$.jsx(ne,{notices:e,zoneOf:({reservation:e})=>e?s(e.seat):t})})})}var ue=t(`
    query Profile($id: ID!) {
      node(id: $id) {
        __typename
        ...ProfileFields
      }
    }
  `,[ie]);function de(){let e=p(),t=U(ue,{id:e});return $.jsx(v,{load:t,children:({node:e})=>e?.__typename===`User`?$.jsx(et,{person:e,onChange:t.reload},e.id):$.jsx(l,{icon:J,title:B.missing,hint:B.missingHint})})}function et({person:e,onChange:t}){let{id:M,name:n,username:D,email:U,role:l,active:p,groups:d,extraBreaks:v,standing:b}=e,x=u().id===M,K=Q(e),C=({violation:e})=>!x&&e&&e.verdict!==`REVOKED`&&$.jsx(ee,{violation:e,appealed:e.verdict===`APPEALED`,onDone:t});return $.jsxs(y,{title:n??D,intro:[n&&D,U,f[l],...d].filter(Boolean).join(` · `),back:{href:`/staff/people`,name:m.sections.people},children:[$.jsxs(i,{gap:`sm`,children:[(!p||K+v>0)&&$.jsxs(S,{gap:6,children:[!p&&$.jsx(k,{tone:`plain`,children:B.inactive}),K+v>0&&$.jsx(k,{tone:`held`,children:B.allowed(K,v)})]}),$.jsx(ae,{person:e,onChange:t})]}),$.jsxs(c,{defaultValue:`standing`,keepMounted:!1,children:[$.jsxs(c.List,{mb:`lg`,children:[$.jsx(c.Tab,{value:`standing`,children:B.standing}),$.jsx(c.Tab,{value:`reservations`,children:m.sections.reservations}),$.jsx(c.Tab,{value:`notices`,children:o.notices})]}),$.jsx(c.Panel,{value:`standing`,children:$.jsx(_,{standing:b,actions:C})}),$.jsx(c.Panel,{value:`reservations`,children:$.jsx(te,{filter:{userId:M},ofOnePerson:!0,onChange:t},String(b.blocked))}),$.jsx(c.Panel,{value:`notices`,children:$.jsx(le,{id:M},b.ledger.length)})]})]})}export{de as PersonPage};