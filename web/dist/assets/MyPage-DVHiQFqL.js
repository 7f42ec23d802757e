import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,_,d,f,g,i as P,t as v}from"./mantine-ijULKXED.js";import{A,Dt as C,Et as m,G,K,N,S as ee,St as te,Z as ne,at as re,b,ft as h,it as E,j,k,o}from"./app-DM6LDZX-.js";import{o as x}from"./vendor-CheDZE5E.js";import{n as t,u}from"./createReactComponent-BdWb-d2J.js";import{t as w}from"./useLiveQuery-BE3Zw96d.js";import{t as T}from"./text-DLi_knbf.js";import{i,n}from"./react-s72oHKh6.js";import{t as O}from"./Page-CGnLpeN-.js";import{t as y}from"./address-B-JYFAxG.js";import{a,c,d as M,r,s}from"./zone-CqgXc7RF.js";import{r as F}from"./duration-B7FNnkwj.js";import{a as I}from"./interval-LwXyxk7d.js";import{t as L}from"./DrawProof-C0GP7VUT.js";import{t as R}from"./withdraw-DWqg5omd.js";import{t as z}from"./client-C9Dy0IUr.js";import{t as B}from"./problem-dgGf5yGK.js";import{t as V}from"./FormDialog-C06ucbDx.js";import{n as H,t as U}from"./Paged-DPnnMY9u.js";import{t as W}from"./useFeed-C_rry4zi.js";import{t as ie}from"./Rows-COUe7LS2.js";import{t as l}from"./StatusTag-CA3eZ8p6.js";var p=n(),q=t(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);function J(){let e=w(q,ne).data?.viewer?.standing,t=T.mine;return p.jsx(D,{component:x,href:`/my/standing`,px:`md`,py:`sm`,c:`var(--ink)`,children:p.jsxs(S,{gap:`xs`,wrap:`nowrap`,children:[p.jsxs(`div`,{style:{flex:1},children:[p.jsx(_,{fw:600,children:t.title}),p.jsx(_,{size:`sm`,c:`dimmed`,mih:`1lh`,children:e&&t.summary(e.strikes,e.credit)})]}),e?.blocked&&p.jsx(k,{tone:`bad`,children:t.blocked}),p.jsx(te,{size:20,stroke:1.6})]})})}var Y=e(i(),1),X=10;function Z({kind:e,place:t,zone:u,entry:i,terms:d,children:g}){let A=N(F),C=i.seats.map(({label:e})=>e),m=C.length===0?b.anySeat:b.seatList(C.slice(0,X),C.length-X);return p.jsx(D,{component:`article`,"aria-label":`${e} · ${t}`,p:`md`,children:p.jsxs(P,{gap:`xs`,children:[p.jsxs(`div`,{children:[p.jsxs(S,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[p.jsx(v,{order:3,size:`h4`,children:t}),p.jsx(f,{flex:`none`,mt:3,children:e})]}),p.jsx(_,{size:`sm`,children:c(I(i),u,A)}),p.jsx(_,{size:`sm`,c:`dimmed`,children:[m,...d].filter(Boolean).join(` · `)})]}),g]})})}function ae({entry:e,onChange:t}){let{run:u,pending:i,problem:f}=C(),{room:g,draw:P,position:v,reservation:A}=e;if(!g||!P)return null;let m=g.building.timeZone;return p.jsxs(Z,{kind:o.kind,place:g.name,zone:m,entry:e,terms:[e.anyRoom&&o.anyRoom],children:[p.jsx(_,{size:`sm`,fw:600,children:v?`${o.turn(v,P.entryCount)} ${A?o.won(A.seat.label):o.lost}`:o.madeAt(s(Date.parse(P.closesAt),m,Date.now()))}),p.jsx(L,{seedHash:P.seedHash,seed:P.seed,pseudonym:e.pseudonym}),p.jsx(h,{problem:f}),!v&&p.jsxs(S,{grow:!0,gap:`xs`,children:[p.jsx(d,{component:x,href:y(g.id,void 0,{day:P.date}),variant:`default`,children:o.change}),p.jsx(d,{variant:`default`,loading:i,onClick:()=>u(R(g.id,P.date)).then(t),children:o.withdraw})]})]})}var oe={cards:`_cards_1rf7w_1`},se=t(`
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
  `,[B]);function ue({entry:e,onChange:t}){let[u,i]=Y.useState(!1),{id:f,building:g,room:P,features:v,autoAccept:A,position:C}=e;return g?p.jsxs(Z,{kind:b.kind,place:P?.name??g.name,zone:g.timeZone,entry:e,terms:[!P&&b.anyRoom,...v,A&&b.acceptsItself],children:[C&&p.jsx(_,{size:`sm`,fw:600,children:b.position(C)}),p.jsx(d,{variant:`default`,onClick:()=>i(!0),children:b.leave}),u&&p.jsx(V,{title:b.leave,intro:b.leaveWarning,submit:b.leave,danger:!0,send:()=>z.mutation(le,{id:f}),onDone:t,onClose:()=>i(!1)})]}):null}function Q(){let e=Y.useId(),{data:t,problem:u,reload:i}=w(se,ce),{waitlist:d=[],drawEntries:f=[]}=t?.viewer??{};return d.length+f.length===0?p.jsx(h,{problem:u}):p.jsxs(`section`,{"aria-labelledby":e,children:[p.jsx(v,{id:e,order:2,size:`h5`,mb:`sm`,children:b.queues}),p.jsxs(`div`,{className:oe.cards,children:[d.map(e=>p.jsx(ue,{entry:e,onChange:i},e.id)),f.map(e=>p.jsx(ae,{entry:e,onChange:i},e.pseudonym))]})]})}var $=u({en:{none:`No seat reserved`,noneHint:`Reserve one ahead, or scan the label on a free desk to sit down now.`,reserve:`Reserve a seat`,past:`Past reservations`},zh:{none:`暂无预约`,noneHint:`可提前预约，或扫描空位桌贴入座。`,reserve:`去预约`,past:`历史预约`}}),de=t(`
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
`);function et(){let e=H(de,{},({viewer:e})=>e?.reservations);W({subscription:K,onData:e.reload,onGap:e.reload});let t=e.data?.filter(({endedAt:e})=>e);return!t?.length&&!e.more&&!e.problem?null:p.jsxs(P,{gap:`xs`,children:[p.jsx(v,{order:2,size:`h4`,children:$.past}),p.jsx(U,{pages:{...e,data:t},empty:null,children:e=>p.jsx(ie,{name:$.past,children:e.map(tt)})})]})}function tt(e){let{label:t,room:u}=e.seat;return p.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[p.jsxs(`div`,{children:[p.jsxs(g,{component:x,href:y(u.id,t),fw:600,c:`var(--ink)`,children:[j.name(t),` · `,u.name]}),p.jsx(_,{size:`sm`,c:`dimmed`,children:nt(e,u.building.timeZone)})]}),p.jsx(l,{status:e.status})]},e.id)}function nt({startsAt:e,endsAt:t,checkedInAt:u,endedAt:i},d){let[f,g]=u&&i?[u,i]:[e,t],P=a(Date.parse(f),d)===a(Date.parse(g),d);return`${M(f,d)}–${P?r(Date.parse(g),d):M(g,d)}`}function rt(){let{reservations:e,loaded:t,problem:u}=G();return p.jsxs(O,{narrow:!0,title:E.tabs.mine,children:[p.jsx(A,{}),p.jsx(h,{problem:u}),e.map(e=>p.jsx(ee,{reservation:e},e.id)),t&&e.length===0&&p.jsx(re,{icon:m,title:$.none,hint:$.noneHint,children:p.jsx(d,{component:x,href:`/`,children:$.reserve})}),p.jsx(Q,{}),p.jsx(J,{}),p.jsx(et,{})]})}export{rt as MyPage};