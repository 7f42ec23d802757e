import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{g,h,i,t,u,x}from"./mantine-6U0Cz9ir.js";import{t as s}from"./use-document-visibility-DFqZe_jI.js";import{Ct as c,et as O,it as E,k,ot as f,tt as p,ut as m}from"./app-CpvECMuF.js";import{i as S,n}from"./react-s72oHKh6.js";import{n as _,t as v}from"./Paged-qhwrILgu.js";import{n as y}from"./places-lIjCWce7.js";import{t as b}from"./useFeed-CdDWyREq.js";import{a,r,u as C}from"./createReactComponent-DAFWPg2Z.js";import{t as w}from"./Page-C77MJ_ee.js";import{t as T}from"./Rows-MOdU18uD.js";import{o}from"./vendor-DXIPC2pR.js";import{t as D}from"./addresses-PIA1zKTS.js";import{l}from"./zone-CqnhIx5G.js";var d=e(S(),1),A=C({en:{new:`New`,markAll:`Mark all as read`,none:`No notices`,noneHint:`Reminders, waitlist offers and word from the library arrive here.`,standing:`Your standing`,board:`Live board`},zh:{new:`新`,markAll:`全部标为已读`,none:`暂无通知`,noneHint:`签到提醒、候补结果和图书馆的通知都会显示在这里。`,standing:`我的信用`,board:`实时看板`}}),j=n();function M({notice:e,isNew:u,zone:s}){let c=e.reservation?.seat.room.building.timeZone??s,O=N(e);return j.jsxs(i,{component:`li`,gap:4,children:[j.jsxs(x,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[j.jsx(t,{order:2,size:`h5`,children:e.subject}),u&&j.jsx(k,{tone:`held`,children:A.new})]}),j.jsx(g,{size:`sm`,style:{whiteSpace:`pre-line`},children:e.body.replaceAll(`

`,`
`)}),j.jsxs(x,{justify:`space-between`,children:[j.jsx(g,{size:`xs`,c:`dimmed`,children:c&&l(e.createdAt,c)}),O&&j.jsx(h,{component:o,href:O.href,size:`sm`,fw:550,children:O.name})]})]})}function N({kind:e,reservation:g}){let h={href:`/my`,name:E.tabs.mine};switch(e){case`VIOLATION_RECORDED`:case`WARNING_RECORDED`:case`VIOLATION_UPHELD`:case`VIOLATION_REVOKED`:case`BLOCKED`:return{href:`/my/standing`,name:A.standing};case`RESERVATION_WITHDRAWN`:case`DRAW_LOST`:case`UNBLOCKED`:return{href:`/`,name:E.tabs.find};case`DRAW_WAITLISTED`:return h;case`COMPLAINT_FILED`:return g?{href:D(g.seat.room.id,g.seat.label),name:A.board}:void 0;default:return g&&!g.endedAt?h:void 0}}var P=r(`
  query MyNotices($language: Language!, $after: String) {
    viewer {
      notices(after: $after) {
        nodes {
          id
          kind
          subject(language: $language)
          body(language: $language)
          createdAt
          readAt
          reservation {
            endedAt
            seat {
              label
              room {
                id
                building {
                  timeZone
                }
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
`);function F(){let e=_(P,{language:m[a]},({viewer:e})=>e?.notices);b({subscription:O,onData:e.reload,onGap:e.reload});let g=y().data?.buildings[0]?.timeZone,h=function(e){let[g,h]=d.useState(new Set),{markRead:i}=p(),t=s()===`visible`,u=d.useEffectEvent(e=>{let t=e.filter(({readAt:e})=>!e).map(({id:e})=>e);t.length!==0&&(h(new Set([...g,...t])),i(t))});return d.useEffect(()=>{t&&e&&u(e)},[t,e]),g}(e.data),{count:i,markRead:t}=p(),x=e.more&&i>0&&j.jsx(u,{variant:`default`,size:`xs`,onClick:()=>t(),children:A.markAll});return j.jsx(w,{narrow:!0,title:E.tabs.notices,actions:x,children:j.jsx(v,{pages:e,empty:j.jsx(f,{icon:c,title:A.none,hint:A.noneHint}),children:e=>j.jsx(T,{name:E.tabs.notices,children:e.map(e=>j.jsx(M,{notice:e,isNew:h.has(e.id),zone:g},e.id))})})})}export{F as NoticesPage};