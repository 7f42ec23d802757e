import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S as C,_,d,f,g,i as P,t as T}from"./mantine-ijULKXED.js";import{A,Et as E,G,K as ee,N as te,S,Tt as p,Z as ne,b,ft as h,it as y,j,k,o,xt as m}from"./app-CbLGfey6.js";import{o as x}from"./vendor-CheDZE5E.js";import{n as t,u}from"./createReactComponent-BdWb-d2J.js";import{t as w}from"./useLiveQuery-BE3Zw96d.js";import{t as re}from"./text-DLi_knbf.js";import{i,n}from"./react-s72oHKh6.js";import{t as l}from"./Empty-CLIPNKgS.js";import{t as O}from"./Page-CGnLpeN-.js";import{t as v}from"./address-B-JYFAxG.js";import{a,c,d as M,r,s}from"./zone-CqgXc7RF.js";import{r as F}from"./duration-B7FNnkwj.js";import{a as I}from"./interval-LwXyxk7d.js";import{t as L}from"./DrawProof-Blm2Q2bi.js";import{t as R}from"./withdraw-DWqg5omd.js";import{t as z}from"./client-C9Dy0IUr.js";import{t as B}from"./problem-dgGf5yGK.js";import{t as V}from"./FormDialog-CxNVk1QC.js";import{n as H,t as U}from"./Paged-BF630U_e.js";import{t as W}from"./useFeed-C_rry4zi.js";import{t as ie}from"./Rows-COUe7LS2.js";import{t as N}from"./StatusTag-65Rx04tB.js";var K=n(),q=t(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);function J(){let e=w(q,ne).data?.viewer?.standing,t=re.mine;return K.jsx(D,{component:x,href:`/my/standing`,px:`md`,py:`sm`,c:`var(--ink)`,children:K.jsxs(C,{gap:`xs`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{flex:1},children:[K.jsx(_,{fw:600,children:t.title}),K.jsx(_,{size:`sm`,c:`dimmed`,mih:`1lh`,children:e&&t.summary(e.strikes,e.credit)})]}),e?.blocked&&K.jsx(k,{tone:`bad`,children:t.blocked}),K.jsx(m,{size:20,stroke:1.6})]})})}var Y=e(i(),1),X=10;function Z({kind:e,place:t,zone:u,entry:i,terms:d,children:g}){let A=te(F),E=i.seats.map(({label:e})=>e),G=E.length===0?b.anySeat:b.seatList(E.slice(0,X),E.length-X);return K.jsx(D,{component:`article`,"aria-label":`${e} · ${t}`,p:`md`,children:K.jsxs(P,{gap:`xs`,children:[K.jsxs(`div`,{children:[K.jsxs(C,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[K.jsx(T,{order:3,size:`h4`,children:t}),K.jsx(f,{flex:`none`,mt:3,children:e})]}),K.jsx(_,{size:`sm`,children:c(I(i),u,A)}),K.jsx(_,{size:`sm`,c:`dimmed`,children:[G,...d].filter(Boolean).join(` · `)})]}),g]})})}function ae({entry:e,onChange:t}){let{run:u,pending:i,problem:f}=E(),{room:g,draw:P,position:T,reservation:A}=e;if(!g||!P)return null;let G=g.building.timeZone;return K.jsxs(Z,{kind:o.kind,place:g.name,zone:G,entry:e,terms:[e.anyRoom&&o.anyRoom],children:[K.jsx(_,{size:`sm`,fw:600,children:T?`${o.turn(T,P.entryCount)} ${A?o.won(A.seat.label):o.lost}`:o.madeAt(s(Date.parse(P.closesAt),G,Date.now()))}),K.jsx(L,{seedHash:P.seedHash,seed:P.seed,pseudonym:e.pseudonym}),K.jsx(h,{problem:f}),!T&&K.jsxs(C,{grow:!0,gap:`xs`,children:[K.jsx(d,{component:x,href:v(g.id,void 0,{day:P.date}),variant:`default`,children:o.change}),K.jsx(d,{variant:`default`,loading:i,onClick:()=>u(R(g.id,P.date)).then(t),children:o.withdraw})]})]})}var oe={cards:`_cards_1rf7w_1`},se=t(`
  query Queues {
    viewer {
      waitlist {
        id
        startsAt
        endsAt
        features
        autoAccept
        position
        room {
          id
          name
        }
        seats {
          label
        }
        building {
          name
          timeZone
        }
      }
      drawEntries {
        pseudonym
        startsAt
        endsAt
        anyRoom
        position
        room {
          id
          name
          building {
            timeZone
          }
        }
        seats {
          label
        }
        reservation {
          seat {
            label
          }
        }
        draw {
          date
          closesAt
          seedHash
          seed
          entryCount
        }
      }
    }
  }
`),ce=t(`
  subscription QueueNews {
    noticeAdded {
      id
    }
  }
`),le=t(`
    mutation WaitlistLeave($id: ID!) {
      result: waitlistLeave(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[B]);function ue({entry:e,onChange:t}){let[u,i]=Y.useState(!1),{id:f,building:g,room:P,features:T,autoAccept:A,position:E}=e;return g?K.jsxs(Z,{kind:b.kind,place:P?.name??g.name,zone:g.timeZone,entry:e,terms:[!P&&b.anyRoom,...T,A&&b.acceptsItself],children:[E&&K.jsx(_,{size:`sm`,fw:600,children:b.position(E)}),K.jsx(d,{variant:`default`,onClick:()=>i(!0),children:b.leave}),u&&K.jsx(V,{title:b.leave,intro:b.leaveWarning,submit:b.leave,danger:!0,send:()=>z.mutation(le,{id:f}),onDone:t,onClose:()=>i(!1)})]}):null}function Q(){let e=Y.useId(),{data:t,problem:u,reload:i}=w(se,ce),{waitlist:d=[],drawEntries:f=[]}=t?.viewer??{};return d.length+f.length===0?K.jsx(h,{problem:u}):K.jsxs(`section`,{"aria-labelledby":e,children:[K.jsx(T,{id:e,order:2,size:`h5`,mb:`sm`,children:b.queues}),K.jsxs(`div`,{className:oe.cards,children:[d.map(e=>K.jsx(ue,{entry:e,onChange:i},e.id)),f.map(e=>K.jsx(ae,{entry:e,onChange:i},e.pseudonym))]})]})}var $=u({en:{none:`No seat reserved`,noneHint:`Reserve one ahead, or scan the label on a free desk to sit down now.`,reserve:`Reserve a seat`,past:`Past reservations`},zh:{none:`暂无预约`,noneHint:`可提前预约，或扫描空位桌贴入座。`,reserve:`去预约`,past:`历史预约`}}),de=t(`
  query MyHistory($after: String) {
    viewer {
      reservations(after: $after) {
        nodes {
          id
          status
          startsAt
          endsAt
          checkedInAt
          endedAt
          seat {
            label
            room {
              id
              name
              building {
                timeZone
              }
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
`);function et(){let e=H(de,{},({viewer:e})=>e?.reservations);W({subscription:ee,onData:e.reload,onGap:e.reload});let t=e.data?.filter(({endedAt:e})=>e);return!t?.length&&!e.more&&!e.problem?null:K.jsxs(P,{gap:`xs`,children:[K.jsx(T,{order:2,size:`h4`,children:$.past}),K.jsx(U,{pages:{...e,data:t},empty:null,children:e=>K.jsx(ie,{name:$.past,children:e.map(tt)})})]})}function tt(e){let{label:t,room:u}=e.seat;return K.jsxs(C,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{children:[K.jsxs(g,{component:x,href:v(u.id,t),fw:600,c:`var(--ink)`,children:[j.name(t),` · `,u.name]}),K.jsx(_,{size:`sm`,c:`dimmed`,children:nt(e,u.building.timeZone)})]}),K.jsx(N,{status:e.status})]},e.id)}function nt({startsAt:e,endsAt:t,checkedInAt:u,endedAt:i},d){let[f,g]=u&&i?[u,i]:[e,t],P=a(Date.parse(f),d)===a(Date.parse(g),d);return`${M(f,d)}–${P?r(Date.parse(g),d):M(g,d)}`}function rt(){let{reservations:e,loaded:t,problem:u}=G();return K.jsxs(O,{narrow:!0,title:y.tabs.mine,children:[K.jsx(A,{}),K.jsx(h,{problem:u}),e.map(e=>K.jsx(S,{reservation:e},e.id)),t&&e.length===0&&K.jsx(l,{icon:p,title:$.none,hint:$.noneHint,children:K.jsx(d,{component:x,href:`/`,children:$.reserve})}),K.jsx(Q,{}),K.jsx(J,{}),K.jsx(et,{})]})}export{rt as MyPage};