import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D,S,_,d,f,g,i as P,t as c}from"./mantine-B65l3OkM.js";import{$,A,At as N,Et as u,J,N as ee,S as te,Y as ne,b,et as h,gt as x,j,jt as v,k,lt as m,o,st as re}from"./app-C_WjyBV_.js";import{o as w}from"./vendor-DXIPC2pR.js";import{l as t,n}from"./createReactComponent-Dg1ZXHEp.js";import{t as T}from"./useLiveQuery-e1K5RMmB.js";import{t as E}from"./text-CQTUa-m7.js";import{i,n as O}from"./react-s72oHKh6.js";import{t as y}from"./Page-Cp0Hrybp.js";import{a,l,o as M,r,s}from"./zone-O_ArIifi.js";import{r as F}from"./duration-B7FNnkwj.js";import{a as I}from"./interval-DKbQeTLf.js";import{t as L}from"./DrawProof-BHPHROZJ.js";import{t as R}from"./withdraw-D6yJiMKw.js";import{t as z}from"./client-zXoZXxp9.js";import{t as B}from"./problem-Cwi_DGSx.js";import{t as V}from"./FormDialog-BgckRvE2.js";import{n as H,t as U}from"./Paged-DY4gYmMo.js";import{t as ie}from"./useFeed-B-R9u5-6.js";import{t as W}from"./Rows-CAAbnLJ7.js";import{t as G}from"./StatusTag-Cp2k5T5G.js";var K=O(),q=n(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);function p(){let e=T(q,h).data?.viewer?.standing,t=E.mine;return K.jsx(D,{component:w,href:`/my/standing`,px:`md`,py:`sm`,c:`var(--ink)`,children:K.jsxs(S,{gap:`xs`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{flex:1},children:[K.jsx(_,{fw:600,children:t.title}),K.jsx(_,{size:`sm`,c:`dimmed`,mih:`1lh`,children:e&&t.summary(e.strikes,e.credit)})]}),e?.blocked&&K.jsx(k,{tone:`bad`,children:t.blocked}),K.jsx(u,{size:20,stroke:1.6})]})})}var Y=e(i(),1),X=10;function Z({kind:e,place:t,zone:n,entry:i,terms:d,children:g}){let $=ee(F),A=i.seats.map(({label:e})=>e),N=A.length===0?b.anySeat:b.seatList(A.slice(0,X),A.length-X);return K.jsx(D,{component:`article`,"aria-label":`${e} · ${t}`,p:`md`,children:K.jsxs(P,{gap:`xs`,children:[K.jsxs(`div`,{children:[K.jsxs(S,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[K.jsx(c,{order:3,size:`h4`,children:t}),K.jsx(f,{flex:`none`,mt:3,children:e})]}),K.jsx(_,{size:`sm`,children:s(I(i),n,$)}),K.jsx(_,{size:`sm`,c:`dimmed`,children:[N,...d].filter(Boolean).join(` · `)})]}),g]})})}function ae({entry:e,onChange:t}){let{run:n,pending:i,problem:f}=v(),{room:g,draw:P,position:c,reservation:A}=e;if(!g||!P)return null;let N=g.building.timeZone;return K.jsxs(Z,{kind:o.kind,place:g.name,zone:N,entry:e,terms:[e.anyRoom&&o.anyRoom],children:[K.jsx(_,{size:`sm`,fw:600,children:c?`${o.turn(c,P.entryCount)} ${A?o.won(A.seat.label):o.lost}`:o.madeAt(M(Date.parse(P.closesAt),N,Date.now()))}),K.jsx(L,{seedHash:P.seedHash,seed:P.seed,pseudonym:e.pseudonym}),K.jsx(x,{problem:f}),!c&&K.jsxs(S,{grow:!0,gap:`xs`,children:[K.jsx(d,{component:w,href:$(g.id,void 0,{day:P.date}),variant:`default`,children:o.change}),K.jsx(d,{variant:`default`,loading:i,onClick:()=>n(R(g.id,P.date)).then(t),children:o.withdraw})]})]})}var oe={cards:`_cards_1rf7w_1`},se=n(`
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
`),ce=n(`
  subscription QueueNews {
    noticeAdded {
      id
    }
  }
`),le=n(`
    mutation WaitlistLeave($id: ID!) {
      result: waitlistLeave(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[B]);function ue({entry:e,onChange:t}){let[n,i]=Y.useState(!1),{id:f,building:g,room:P,features:c,autoAccept:$,position:A}=e;return g?K.jsxs(Z,{kind:b.kind,place:P?.name??g.name,zone:g.timeZone,entry:e,terms:[!P&&b.anyRoom,...c,$&&b.acceptsItself],children:[A&&K.jsx(_,{size:`sm`,fw:600,children:b.position(A)}),K.jsx(d,{variant:`default`,onClick:()=>i(!0),children:b.leave}),n&&K.jsx(V,{title:b.leave,intro:b.leaveWarning,submit:b.leave,danger:!0,send:()=>z.mutation(le,{id:f}),onDone:t,onClose:()=>i(!1)})]}):null}function Q(){let e=Y.useId(),{data:t,problem:n,reload:i}=T(se,ce),{waitlist:d=[],drawEntries:f=[]}=t?.viewer??{};return d.length+f.length===0?K.jsx(x,{problem:n}):K.jsxs(`section`,{"aria-labelledby":e,children:[K.jsx(c,{id:e,order:2,size:`h5`,mb:`sm`,children:b.queues}),K.jsxs(`div`,{className:oe.cards,children:[d.map(e=>K.jsx(ue,{entry:e,onChange:i},e.id)),f.map(e=>K.jsx(ae,{entry:e,onChange:i},e.pseudonym))]})]})}var C=t({en:{none:`No seat reserved`,noneHint:`Reserve one ahead, or scan the label on a free desk to sit down now.`,reserve:`Reserve a seat`,past:`Past reservations`},zh:{none:`暂无预约`,noneHint:`可提前预约，或扫描空位桌贴入座。`,reserve:`去预约`,past:`历史预约`}}),de=n(`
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
`);function et(){let e=H(de,{},({viewer:e})=>e?.reservations);ie({subscription:ne,onData:e.reload,onGap:e.reload});let t=e.data?.filter(({endedAt:e})=>e);return!t?.length&&!e.more&&!e.problem?null:K.jsxs(P,{gap:`xs`,children:[K.jsx(c,{order:2,size:`h4`,children:C.past}),K.jsx(U,{pages:{...e,data:t},empty:null,children:e=>K.jsx(W,{name:C.past,children:e.map(tt)})})]})}function tt(e){let{label:t,room:n}=e.seat;return K.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{children:[K.jsxs(g,{component:w,href:$(n.id,t),fw:600,c:`var(--ink)`,children:[j.name(t),` · `,n.name]}),K.jsx(_,{size:`sm`,c:`dimmed`,children:nt(e,n.building.timeZone)})]}),K.jsx(G,{status:e.status})]},e.id)}function nt({startsAt:e,endsAt:t,checkedInAt:n,endedAt:i},d){let[f,g]=n&&i?[n,i]:[e,t],P=a(Date.parse(f),d)===a(Date.parse(g),d);return`${l(f,d)}–${P?r(Date.parse(g),d):l(g,d)}`}function rt(){let{reservations:e,loaded:t,problem:n}=J();return K.jsxs(y,{narrow:!0,title:re.tabs.mine,children:[K.jsx(A,{}),K.jsx(x,{problem:n}),e.map(e=>K.jsx(te,{reservation:e},e.id)),t&&e.length===0&&K.jsx(m,{icon:N,title:C.none,hint:C.noneHint,children:K.jsx(d,{component:w,href:`/`,children:C.reserve})}),K.jsx(Q,{}),K.jsx(p,{}),K.jsx(et,{})]})}export{rt as MyPage};