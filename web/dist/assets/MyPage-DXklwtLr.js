import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,_,d,f,g,i as P,t as E}from"./mantine-ijULKXED.js";import{A,Dt as C,Et as p,G as ee,K,N,S as te,St as ne,Z as re,b,ft as h,it as y,j,k,o,ot as m}from"./app-5Zz_l-ch.js";import{o as x}from"./vendor-CheDZE5E.js";import{n as t,u}from"./createReactComponent-BdWb-d2J.js";import{t as w}from"./useLiveQuery-BE3Zw96d.js";import{t as T}from"./text-DLi_knbf.js";import{i,n}from"./react-s72oHKh6.js";import{t as O}from"./Page-CGnLpeN-.js";import{t as v}from"./address-B-JYFAxG.js";import{a,c,d as M,r,s}from"./zone-CqgXc7RF.js";import{r as F}from"./duration-B7FNnkwj.js";import{a as I}from"./interval-LwXyxk7d.js";import{t as L}from"./DrawProof-BvyfvDiu.js";import{t as R}from"./withdraw-DWqg5omd.js";import{t as z}from"./client-C9Dy0IUr.js";import{t as B}from"./problem-dgGf5yGK.js";import{t as V}from"./FormDialog-2d_d8b_Y.js";import{n as H,t as U}from"./Paged-DjOPR39y.js";import{t as W}from"./useFeed-C_rry4zi.js";import{t as ie}from"./Rows-COUe7LS2.js";import{t as G}from"./StatusTag-BSdrCNs9.js";var l=n(),q=t(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);function J(){let e=w(q,re).data?.viewer?.standing,t=T.mine;return l.jsx(D,{component:x,href:`/my/standing`,px:`md`,py:`sm`,c:`var(--ink)`,children:l.jsxs(S,{gap:`xs`,wrap:`nowrap`,children:[l.jsxs(`div`,{style:{flex:1},children:[l.jsx(_,{fw:600,children:t.title}),l.jsx(_,{size:`sm`,c:`dimmed`,mih:`1lh`,children:e&&t.summary(e.strikes,e.credit)})]}),e?.blocked&&l.jsx(k,{tone:`bad`,children:t.blocked}),l.jsx(ne,{size:20,stroke:1.6})]})})}var Y=e(i(),1),X=10;function Z({kind:e,place:t,zone:u,entry:i,terms:d,children:g}){let A=N(F),C=i.seats.map(({label:e})=>e),p=C.length===0?b.anySeat:b.seatList(C.slice(0,X),C.length-X);return l.jsx(D,{component:`article`,"aria-label":`${e} · ${t}`,p:`md`,children:l.jsxs(P,{gap:`xs`,children:[l.jsxs(`div`,{children:[l.jsxs(S,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[l.jsx(E,{order:3,size:`h4`,children:t}),l.jsx(f,{flex:`none`,mt:3,children:e})]}),l.jsx(_,{size:`sm`,children:c(I(i),u,A)}),l.jsx(_,{size:`sm`,c:`dimmed`,children:[p,...d].filter(Boolean).join(` · `)})]}),g]})})}function ae({entry:e,onChange:t}){let{run:u,pending:i,problem:f}=C(),{room:g,draw:P,position:E,reservation:A}=e;if(!g||!P)return null;let p=g.building.timeZone;return l.jsxs(Z,{kind:o.kind,place:g.name,zone:p,entry:e,terms:[e.anyRoom&&o.anyRoom],children:[l.jsx(_,{size:`sm`,fw:600,children:E?`${o.turn(E,P.entryCount)} ${A?o.won(A.seat.label):o.lost}`:o.madeAt(s(Date.parse(P.closesAt),p,Date.now()))}),l.jsx(L,{seedHash:P.seedHash,seed:P.seed,pseudonym:e.pseudonym}),l.jsx(h,{problem:f}),!E&&l.jsxs(S,{grow:!0,gap:`xs`,children:[l.jsx(d,{component:x,href:v(g.id,void 0,{day:P.date}),variant:`default`,children:o.change}),l.jsx(d,{variant:`default`,loading:i,onClick:()=>u(R(g.id,P.date)).then(t),children:o.withdraw})]})]})}var oe={cards:`_cards_1rf7w_1`},se=t(`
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
  `,[B]);function ue({entry:e,onChange:t}){let[u,i]=Y.useState(!1),{id:f,building:g,room:P,features:E,autoAccept:A,position:C}=e;return g?l.jsxs(Z,{kind:b.kind,place:P?.name??g.name,zone:g.timeZone,entry:e,terms:[!P&&b.anyRoom,...E,A&&b.acceptsItself],children:[C&&l.jsx(_,{size:`sm`,fw:600,children:b.position(C)}),l.jsx(d,{variant:`default`,onClick:()=>i(!0),children:b.leave}),u&&l.jsx(V,{title:b.leave,intro:b.leaveWarning,submit:b.leave,danger:!0,send:()=>z.mutation(le,{id:f}),onDone:t,onClose:()=>i(!1)})]}):null}function Q(){let e=Y.useId(),{data:t,problem:u,reload:i}=w(se,ce),{waitlist:d=[],drawEntries:f=[]}=t?.viewer??{};return d.length+f.length===0?l.jsx(h,{problem:u}):l.jsxs(`section`,{"aria-labelledby":e,children:[l.jsx(E,{id:e,order:2,size:`h5`,mb:`sm`,children:b.queues}),l.jsxs(`div`,{className:oe.cards,children:[d.map(e=>l.jsx(ue,{entry:e,onChange:i},e.id)),f.map(e=>l.jsx(ae,{entry:e,onChange:i},e.pseudonym))]})]})}var $=u({en:{none:`No seat reserved`,noneHint:`Reserve one ahead, or scan the label on a free desk to sit down now.`,reserve:`Reserve a seat`,past:`Past reservations`},zh:{none:`暂无预约`,noneHint:`可提前预约，或扫描空位桌贴入座。`,reserve:`去预约`,past:`历史预约`}}),de=t(`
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
`);function et(){let e=H(de,{},({viewer:e})=>e?.reservations);W({subscription:K,onData:e.reload,onGap:e.reload});let t=e.data?.filter(({endedAt:e})=>e);return!t?.length&&!e.more&&!e.problem?null:l.jsxs(P,{gap:`xs`,children:[l.jsx(E,{order:2,size:`h4`,children:$.past}),l.jsx(U,{pages:{...e,data:t},empty:null,children:e=>l.jsx(ie,{name:$.past,children:e.map(tt)})})]})}function tt(e){let{label:t,room:u}=e.seat;return l.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[l.jsxs(`div`,{children:[l.jsxs(g,{component:x,href:v(u.id,t),fw:600,c:`var(--ink)`,children:[j.name(t),` · `,u.name]}),l.jsx(_,{size:`sm`,c:`dimmed`,children:nt(e,u.building.timeZone)})]}),l.jsx(G,{status:e.status})]},e.id)}function nt({startsAt:e,endsAt:t,checkedInAt:u,endedAt:i},d){let[f,g]=u&&i?[u,i]:[e,t],P=a(Date.parse(f),d)===a(Date.parse(g),d);return`${M(f,d)}–${P?r(Date.parse(g),d):M(g,d)}`}function rt(){let{reservations:e,loaded:t,problem:u}=ee();return l.jsxs(O,{narrow:!0,title:y.tabs.mine,children:[l.jsx(A,{}),l.jsx(h,{problem:u}),e.map(e=>l.jsx(te,{reservation:e},e.id)),t&&e.length===0&&l.jsx(m,{icon:p,title:$.none,hint:$.noneHint,children:l.jsx(d,{component:x,href:`/`,children:$.reserve})}),l.jsx(Q,{}),l.jsx(J,{}),l.jsx(et,{})]})}export{rt as MyPage};