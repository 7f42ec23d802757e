import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{E,d as re,g,h,i as O,t as c,u as P,x}from"./mantine-6U0Cz9ir.js";import{$,A,Et as d,J,N,S as ee,Tt as m,Y,b,et,ft as _,it as v,j,k,o,ot as S,xt as ne}from"./app-CpvECMuF.js";import{o as C}from"./vendor-DXIPC2pR.js";import{r as t,u}from"./createReactComponent-DAFWPg2Z.js";import{t as T}from"./useLiveQuery-DMxXuDY2.js";import{t as w}from"./text-BIqZ7X10.js";import{i,n}from"./react-s72oHKh6.js";import{t as D}from"./Page-C77MJ_ee.js";import{a,l,o as M,r,s}from"./zone-CqnhIx5G.js";import{r as F}from"./duration-B7FNnkwj.js";import{a as I}from"./interval-C6cIuriC.js";import{n as L,t as R}from"./withdraw-BVj8WAtk.js";import{t as z}from"./client-BmQ09o8U.js";import{t as B}from"./problem-BDFS0JQ2.js";import{t as V}from"./FormDialog-BRQ6GzsW.js";import{n as H,t as U}from"./Paged-qhwrILgu.js";import{t as W}from"./useFeed-CdDWyREq.js";import{t as ie}from"./Rows-MOdU18uD.js";import{t as G}from"./StatusTag-8fH-JQE9.js";var K=n(),q=t(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);function f(){let e=T(q,et).data?.viewer?.standing,t=w.mine;return K.jsx(E,{component:C,href:`/my/standing`,px:`md`,py:`sm`,c:`var(--ink)`,children:K.jsxs(x,{gap:`xs`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{flex:1},children:[K.jsx(g,{fw:600,children:t.title}),K.jsx(g,{size:`sm`,c:`dimmed`,mih:`1lh`,children:e&&t.summary(e.strikes,e.credit)})]}),e?.blocked&&K.jsx(k,{tone:`bad`,children:t.blocked}),K.jsx(ne,{size:20,stroke:1.6})]})})}var p=e(i(),1),X=10;function Z({kind:e,place:t,zone:u,entry:i,terms:h,children:P}){let $=N(F),A=i.seats.map(({label:e})=>e),d=A.length===0?b.anySeat:b.seatList(A.slice(0,X),A.length-X);return K.jsx(E,{component:`article`,"aria-label":`${e} · ${t}`,p:`md`,children:K.jsxs(O,{gap:`xs`,children:[K.jsxs(`div`,{children:[K.jsxs(x,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[K.jsx(c,{order:3,size:`h4`,children:t}),K.jsx(re,{flex:`none`,mt:3,children:e})]}),K.jsx(g,{size:`sm`,children:s(I(i),u,$)}),K.jsx(g,{size:`sm`,c:`dimmed`,children:[d,...h].filter(Boolean).join(` · `)})]}),P]})})}function ae({entry:e,onChange:t}){let{run:u,pending:i,problem:h}=d(),{room:O,draw:c,position:A,reservation:J}=e;if(!O||!c)return null;let N=O.building.timeZone;return K.jsxs(Z,{kind:o.kind,place:O.name,zone:N,entry:e,terms:[e.anyRoom&&o.anyRoom],children:[K.jsx(g,{size:`sm`,fw:600,children:A?`${o.turn(A,c.entryCount)} ${J?o.won(J.seat.label):o.lost}`:o.madeAt(M(Date.parse(c.closesAt),N,Date.now()))}),K.jsx(L,{seedHash:c.seedHash,seed:c.seed,pseudonym:e.pseudonym}),K.jsx(_,{problem:h}),!A&&K.jsxs(x,{grow:!0,gap:`xs`,children:[K.jsx(P,{component:C,href:$(O.id,void 0,{day:c.date}),variant:`default`,children:o.change}),K.jsx(P,{variant:`default`,loading:i,onClick:()=>u(R(O.id,c.date)).then(t),children:o.withdraw})]})]})}var oe={cards:`_cards_1rf7w_1`},se=t(`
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
  `,[B]);function ue({entry:e,onChange:t}){let[u,i]=p.useState(!1),{id:h,building:O,room:c,features:x,autoAccept:$,position:A}=e;return O?K.jsxs(Z,{kind:b.kind,place:c?.name??O.name,zone:O.timeZone,entry:e,terms:[!c&&b.anyRoom,...x,$&&b.acceptsItself],children:[A&&K.jsx(g,{size:`sm`,fw:600,children:b.position(A)}),K.jsx(P,{variant:`default`,onClick:()=>i(!0),children:b.leave}),u&&K.jsx(V,{title:b.leave,intro:b.leaveWarning,submit:b.leave,danger:!0,send:()=>z.mutation(le,{id:h}),onDone:t,onClose:()=>i(!1)})]}):null}function Q(){let e=p.useId(),{data:t,problem:u,reload:i}=T(se,ce),{waitlist:h=[],drawEntries:O=[]}=t?.viewer??{};return h.length+O.length===0?K.jsx(_,{problem:u}):K.jsxs(`section`,{"aria-labelledby":e,children:[K.jsx(c,{id:e,order:2,size:`h5`,mb:`sm`,children:b.queues}),K.jsxs(`div`,{className:oe.cards,children:[h.map(e=>K.jsx(ue,{entry:e,onChange:i},e.id)),O.map(e=>K.jsx(ae,{entry:e,onChange:i},e.pseudonym))]})]})}var y=u({en:{none:`No seat reserved`,noneHint:`Reserve one ahead, or scan the label on a free desk to sit down now.`,reserve:`Reserve a seat`,past:`Past reservations`},zh:{none:`暂无预约`,noneHint:`可提前预约，或扫描空位桌贴入座。`,reserve:`去预约`,past:`历史预约`}}),de=t(`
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
`);function te(){let e=H(de,{},({viewer:e})=>e?.reservations);W({subscription:Y,onData:e.reload,onGap:e.reload});let t=e.data?.filter(({endedAt:e})=>e);return!t?.length&&!e.more&&!e.problem?null:K.jsxs(O,{gap:`xs`,children:[K.jsx(c,{order:2,size:`h4`,children:y.past}),K.jsx(U,{pages:{...e,data:t},empty:null,children:e=>K.jsx(ie,{name:y.past,children:e.map(tt)})})]})}function tt(e){let{label:t,room:u}=e.seat;return K.jsxs(x,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{children:[K.jsxs(h,{component:C,href:$(u.id,t),fw:600,c:`var(--ink)`,children:[j.name(t),` · `,u.name]}),K.jsx(g,{size:`sm`,c:`dimmed`,children:nt(e,u.building.timeZone)})]}),K.jsx(G,{status:e.status})]},e.id)}function nt({startsAt:e,endsAt:t,checkedInAt:u,endedAt:i},h){let[O,c]=u&&i?[u,i]:[e,t],P=a(Date.parse(O),h)===a(Date.parse(c),h);return`${l(O,h)}–${P?r(Date.parse(c),h):l(c,h)}`}function rt(){let{reservations:e,loaded:t,problem:u}=J();return K.jsxs(D,{narrow:!0,title:v.tabs.mine,children:[K.jsx(A,{}),K.jsx(_,{problem:u}),e.map(e=>K.jsx(ee,{reservation:e},e.id)),t&&e.length===0&&K.jsx(S,{icon:m,title:y.none,hint:y.noneHint,children:K.jsx(P,{component:C,href:`/`,children:y.reserve})}),K.jsx(Q,{}),K.jsx(f,{}),K.jsx(te,{})]})}export{rt as MyPage};