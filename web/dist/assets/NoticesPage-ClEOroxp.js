import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,d,g,i,t}from"./mantine-ijULKXED.js";import{t as s}from"./use-document-visibility-DFqZe_jI.js";import{Ct as c,Q as l,Z as E,it as x,k}from"./app-CbLGfey6.js";import{i as p,n}from"./react-s72oHKh6.js";import{n as h,t as y}from"./Paged-BF630U_e.js";import{i as m}from"./places-CoHg_z-f.js";import{t as v}from"./useFeed-C_rry4zi.js";import{a,n as b,r,u}from"./createReactComponent-BdWb-d2J.js";import{t as C}from"./Empty-CLIPNKgS.js";import{t as w}from"./Page-CGnLpeN-.js";import{t as T}from"./Rows-COUe7LS2.js";import{o}from"./vendor-CheDZE5E.js";import{n as D}from"./addresses-Db0ZnpXQ.js";import{d as O}from"./zone-CqgXc7RF.js";var f=e(p(),1),A=u({en:{new:`New`,markAll:`Mark all as read`,none:`No notices`,noneHint:`Reminders, waitlist offers and word from the library arrive here.`,standing:`Your standing`,topics:`Open the round`,board:`Live board`},zh:{new:`新`,markAll:`全部标为已读`,none:`暂无通知`,noneHint:`签到提醒、候补结果和图书馆的通知都会显示在这里。`,standing:`我的信用`,topics:`查看选题`,board:`实时看板`}}),j=n();function M({notice:e,isNew:d,zone:s}){let c=e.reservation?.seat.room.building.timeZone??s,l=N(e);return j.jsxs(i,{component:`li`,gap:4,children:[j.jsxs(S,{justify:`space-between`,align:`flex-start`,wrap:`nowrap`,children:[j.jsx(t,{order:2,size:`h5`,children:e.subject}),d&&j.jsx(k,{tone:`held`,children:A.new})]}),j.jsx(_,{size:`sm`,style:{whiteSpace:`pre-line`},children:e.body.replaceAll(`

`,`
`)}),j.jsxs(S,{justify:`space-between`,children:[j.jsx(_,{size:`xs`,c:`dimmed`,children:c&&O(e.createdAt,c)}),l&&j.jsx(g,{component:o,href:l.href,size:`sm`,fw:550,children:l.name})]})]})}function N({kind:e,reservation:S}){let _={href:`/my`,name:x.tabs.mine};switch(e){case`VIOLATION_RECORDED`:case`WARNING_RECORDED`:case`VIOLATION_UPHELD`:case`VIOLATION_REVOKED`:case`BLOCKED`:return{href:`/my/standing`,name:A.standing};case`RESERVATION_WITHDRAWN`:case`DRAW_LOST`:case`UNBLOCKED`:return{href:`/`,name:x.tabs.find};case`DRAW_WAITLISTED`:return _;case`SUPERVISOR_APPOINTED`:case`PICK_RECEIVED`:case`PICK_WITHDRAWN`:case`STUDENTS_ASSIGNED`:case`PICK_CONFIRMED`:case`PICK_REJECTED`:case`PICK_EXPIRED`:case`PICK_CANCELLED`:case`TOPIC_ASSIGNED`:case`NOT_PLACED`:case`TOPIC_REMOVED`:case`SUPERVISOR_CHANGED`:return{href:`/topics`,name:A.topics};case`COMPLAINT_FILED`:return S?{href:D(S.seat.room.id,S.seat.label),name:A.board}:void 0;default:return S&&!S.endedAt?_:void 0}}var P=b(`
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
`);function F(){let e=h(P,{language:r[a]},({viewer:e})=>e?.notices);v({subscription:E,onData:e.reload,onGap:e.reload});let S=m().data?.buildings[0]?.timeZone,_=function(e){let[S,_]=f.useState(new Set),{markRead:d}=l(),g=s()===`visible`,i=f.useEffectEvent(e=>{let g=e.filter(({readAt:e})=>!e).map(({id:e})=>e);g.length!==0&&(_(new Set([...S,...g])),d(g))});return f.useEffect(()=>{g&&e&&i(e)},[g,e]),S}(e.data),{count:g,markRead:i}=l(),t=e.more&&g>0&&j.jsx(d,{variant:`default`,size:`xs`,onClick:()=>i(),children:A.markAll});return j.jsx(w,{narrow:!0,title:x.tabs.notices,actions:t,children:j.jsx(y,{pages:e,empty:j.jsx(C,{icon:c,title:A.none,hint:A.noneHint}),children:e=>j.jsx(T,{name:x.tabs.notices,children:e.map(e=>j.jsx(M,{notice:e,isNew:_.has(e.id),zone:S},e.id))})})})}export{F as NoticesPage};