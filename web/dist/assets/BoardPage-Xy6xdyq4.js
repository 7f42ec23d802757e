import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{D as ie,O,S as ue,at as P,g,i,st as s,t as h,u,x}from"./mantine-6U0Cz9ir.js";import{I,M,Tt as p,a,at,c,g as C,i as te,j,k,nt as y,ot as b,r as ne,s as re}from"./app-CpvECMuF.js";import{i as t,n}from"./react-s72oHKh6.js";import{d,m,p as ae,s as oe}from"./vendor-DXIPC2pR.js";import{r as se,t as w}from"./addresses-PIA1zKTS.js";import{n as T}from"./Desk-BdGNyjNV.js";import{n as ce,t as le}from"./places-lIjCWce7.js";import{n as E,r,u as de}from"./createReactComponent-DAFWPg2Z.js";import{t as D}from"./Loaded-DwQFLnIb.js";import{t as et}from"./Select-NSikC9sQ.js";import{t as tt}from"./IconSearch-Z40ICxRu.js";import{t as l}from"./useLatest-CF6na5Xi.js";import{t as nt}from"./RoomSelect-CGWl25GM.js";import{n as v,t as A}from"./useFeed-CdDWyREq.js";import{n as _}from"./SeatButton-C3UKiEq0.js";import{t as f}from"./seatOptions-DC5Hexgz.js";import{a as N,o}from"./zone-CqnhIx5G.js";import{t as F}from"./IconAlertTriangle-CWow6fzz.js";import{i as S,o as L,r as R,t as z}from"./links-Ci2Xag0P.js";import{r as rt,s as it,t as ee}from"./fields-DqBdGhpy.js";import{i as ot,t as st}from"./names-Dg2I0FSA.js";import{t as B}from"./client-BmQ09o8U.js";import{n as ct}from"./text-C0lspLqI.js";import{i as lt}from"./History-CuFBrxCu.js";import{n as V,t as H}from"./ReasonButton-CwO17zKH.js";import{n as ut,t as dt}from"./ReservationDialog-Ch-aEt8G.js";import{i as en,n as tn,r as nn}from"./times-DTc_kG-b.js";import{t as U}from"./problem-BDFS0JQ2.js";import{a as rn,n as an}from"./mutations-CdGmSpPa.js";import{t as on}from"./DialogButton-DRlNSQO_.js";import{t as sn}from"./PersonSelect-BiLGlKXX.js";import{t as cn}from"./ReasonDialog-GuOsQULW.js";import{t as ln}from"./PeriodFields-CXtrBZlF.js";var W=e(t(),1),G=de({en:{find:`Find a seat`,noSuchSeat:`No such seat`,noRooms:`No rooms yet`,noRoomsHint:`The board shows a room once an admin has added one.`,noSuchRoom:`No such room`,noSuchRoomHint:`It may have been deleted. Open the live board again to choose another.`,pickSeat:`Choose a seat to see who has it, and to act on it.`,attention:`Needs attention`,calm:`No fresh violations, open reports or complaints.`,reported:`Reported as empty`,kinds:{RESERVABLE:`Reservable`,WALK_IN:`Walk-in`,ASSIGNED:`Assigned by staff`},now:`Now`,nobody:`Nobody has this seat now.`,coming:`Coming up`,nothingComing:`No later reservations.`,history:`History`,all:`See all`,closures:`Go to closures`,startHint:`Leave the start empty for now.`,seatSomeone:{name:`Seat someone`,intro:`They are checked in at once, for as long as the rules allow.`},reserve:{name:`Reserve for someone`,intro:`The room's rules and their quota apply, as if they did it.`},assign:{name:`Assign`,intro:`The seat is theirs for the whole period, with no check-in and no quota.`},takeOut:{name:`Take out of service`,intro:`Until it is put back. All its reservations end without penalty, and their holders are told.`},putBack:{name:`Put back in service`,intro:`It can be taken again at once.`},resolve:{name:`Resolve`,intro:`Say what was done about the complaint.`}},zh:{find:`查找座位`,noSuchSeat:`没有这个座位`,noRooms:`还没有阅览室`,noRoomsHint:`管理员添加阅览室后，这里就会显示。`,noSuchRoom:`找不到这个阅览室`,noSuchRoomHint:`它可能已被删除，请重新打开实时看板选择其他阅览室。`,pickSeat:`点选座位，查看使用情况或进行处理。`,attention:`待关注`,calm:`没有新的违规、待回应的举报或待处理的反馈。`,reported:`被举报空座`,kinds:{RESERVABLE:`可预约`,WALK_IN:`免预约`,ASSIGNED:`由馆员分配`},now:`当前`,nobody:`现在没有人使用这个座位。`,coming:`后续预约`,nothingComing:`没有后续预约。`,history:`历史记录`,all:`查看全部`,closures:`前往临时关闭`,startHint:`开始时间留空表示从现在起。`,seatSomeone:{name:`安排入座`,intro:`读者立即签到入座，时长取规则允许的最大值。`},reserve:{name:`代为预约`,intro:`与读者本人预约一样，受阅览室规则和个人限额约束。`},assign:{name:`分配座位`,intro:`整个时段内座位归该读者使用，无需签到，不占限额。`},takeOut:{name:`暂停使用`,intro:`座位暂停使用，直至手动恢复。其全部预约将被取消，不记违规，并通知读者。`},putBack:{name:`恢复使用`,intro:`座位立即恢复开放。`},resolve:{name:`标记已处理`,intro:`请说明这条反馈是如何处理的。`}}}),un=r(`
    subscription AlertChanges($roomId: ID!) {
      seatAlertsChanged(roomId: $roomId) {
        kind
        at
        seat {
          id
          label
        }
        reservation {
          id
          user {
            ...PersonFields
          }
        }
        violation {
          id
          kind
        }
        complaint {
          id
          problem
          note
        }
      }
    }
  `,[ee]),K=({violation:e,complaint:t,reservation:n})=>(e??t??n).id;function q({violation:e,complaint:t}){return e?ot[e.kind]:t?st[t.problem]:G.reported}var J={board:`_board_1gdg0_1`,controls:`_controls_1gdg0_7`,floor:`_floor_1gdg0_18`,side:`_side_1gdg0_24`,seatHeading:`_seatHeading_1gdg0_39`,list:`_list_1gdg0_45`,alert:`_alert_1gdg0_54`},Y=n();function dn({alerts:e,zone:t,onSelect:n}){return Y.jsxs(i,{component:`section`,"aria-label":G.attention,gap:`xs`,children:[Y.jsxs(x,{gap:`xs`,"aria-live":`polite`,"aria-atomic":!0,children:[Y.jsx(h,{order:2,size:`h5`,children:G.attention}),e.length>0&&Y.jsx(k,{tone:`bad`,children:e.length})]}),e.length===0&&Y.jsx(g,{size:`sm`,c:`dimmed`,children:G.calm}),Y.jsx(`ul`,{className:J.list,children:e.map(e=>Y.jsx(`li`,{children:Y.jsx(O,{className:J.alert,onClick:()=>n(e.seat.label),children:Y.jsx(X,{alert:e,zone:t,title:`${j.name(e.seat.label)} · ${q(e)}`})})},K(e)))})]})}function X({alert:{at:e,reservation:t},zone:n,title:r,children:P}){return Y.jsxs(Y.Fragment,{children:[Y.jsx(F,{size:18}),Y.jsxs(`div`,{children:[Y.jsx(g,{size:`sm`,fw:600,children:r}),Y.jsxs(g,{size:`xs`,children:[S(t.user),` · `,o(Date.parse(e),n,Date.now())]}),P]})]})}function er({reservations:e,onChange:t}){let[n,r]=W.useState();return Y.jsxs(Y.Fragment,{children:[e.length===0?Y.jsx(g,{size:`sm`,children:G.nothingComing}):Y.jsx(`ul`,{className:J.list,children:e.map(e=>Y.jsxs(x,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[Y.jsxs(`div`,{children:[Y.jsx(z,{person:e.user}),Y.jsx(g,{size:`sm`,children:nn(e,it(e.seat))})]}),Y.jsx(u,{variant:`default`,size:`xs`,flex:`none`,onClick:()=>r(e.id),children:L.open})]},e.id))}),n&&Y.jsx(dt,{id:n,onChange:t,onClose:()=>r(void 0)})]})}var tr=r(`
    mutation SeatSomeone($input: SeatOccupyInput!) {
      result: seatOccupy(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[U]),Z=r(`
    mutation ReserveFor($input: ReservationCreateInput!) {
      result: reservationCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[U]),nr=r(`
    mutation Assign($input: SeatAssignInput!) {
      result: seatAssign(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[U]),rr=r(`
    mutation TakeOutOfService($input: ReasonInput!) {
      result: seatTakeOutOfService(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[U]),ir=r(`
    mutation ResolveComplaint($input: ReasonInput!) {
      result: complaintResolve(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[U]);function ar({giving:e,seat:t,zone:n,onClose:r}){let[P,g]=W.useState(),[i,s]=W.useState({start:``,end:``}),{name:h,intro:u}=G[e];return Y.jsxs(cn,{title:`${h} · ${j.name(t.label)}`,intro:u,submit:h,send:function(r){let g={seatId:t.id,userId:P?.id??``,reason:r};if(e===`seatSomeone`)return B.mutation(tr,{input:g});let s={...g,startsAt:tn(i.start,n),endsAt:en(i.end,n)};return e===`assign`?B.mutation(nr,{input:s}):B.mutation(Z,{input:s})},onClose:r,children:[Y.jsx(sn,{required:!0,value:P,onChange:g}),e!==`seatSomeone`&&Y.jsx(ln,{zone:n,value:i,onChange:s,optional:`start`,hint:G.startHint})]})}var or={RESERVABLE:[`seatSomeone`,`reserve`],WALK_IN:[`seatSomeone`],ASSIGNED:[`assign`]};function sr({room:e,seat:t}){let n=e.building.timeZone,r=j.name(t.label),P=e.closures.filter(e=>e.building||e.room||e.seats?.some(({id:e})=>e===t.id));return Y.jsxs(Y.Fragment,{children:[Y.jsxs(x,{gap:6,children:[or[t.kind].map(e=>Y.jsx(on,{name:G[e].name,size:`xs`,disabled:e===`seatSomeone`&&t.status!==`FREE`,dialog:r=>Y.jsx(ar,{giving:e,seat:t,zone:n,onClose:r})},e)),t.status!==`OUT_OF_SERVICE`&&Y.jsx(H,{danger:!0,words:G.takeOut,subject:r,send:e=>B.mutation(rr,{input:{id:t.id,reason:e}})})]}),P.length>0&&Y.jsx(V,{title:T.sections.closures,children:P.map(e=>Y.jsxs(i,{gap:4,align:`flex-start`,fz:`sm`,children:[Y.jsxs(`div`,{children:[Y.jsx(g,{size:`sm`,fw:550,children:e.reason}),rn(e,n)]}),e.seats?.length===1?Y.jsx(H,{words:G.putBack,subject:r,send:t=>B.mutation(an,{input:{id:e.id,reason:t}})}):Y.jsx(R,{href:`/staff/closures`,children:G.closures})]},e.id))})]})}var cr=r(`
    query SeatRecord($id: ID!) {
      node(id: $id) {
        __typename
        ... on Seat {
          currentReservation {
            ...RecordFields
          }
        }
      }
      reservations(
        filter: { seatId: $id, statuses: [OFFERED, PENDING, CHECKED_IN, AWAY] }
        orderBy: STARTS_AT_ASC
        first: 6
      ) {
        nodes {
          ...RecordFields
        }
      }
      auditEntries(filter: { seatId: $id }, first: 6) {
        nodes {
          ...EntryFields
        }
      }
    }
  `,[rt,ct]);function lr(e){e?.focus({preventScroll:!0}),e?.scrollIntoView({block:`nearest`})}function ur({room:e,seat:t,alerts:n,onClose:r}){let P=e.building.timeZone,u=j.name(t.label),M=l(cr,W.useMemo(()=>({id:t.id}),[t.id]));s(M.reload,[t,n.map(K).join()]);let p=n=>Y.jsx(R,{href:se(n,{room:e.id,seat:t.id}),children:G.all});return Y.jsxs(i,{component:`section`,"aria-label":u,children:[Y.jsxs(`div`,{children:[Y.jsxs(x,{justify:`space-between`,wrap:`nowrap`,children:[Y.jsx(h,{ref:lr,tabIndex:-1,order:2,size:`h3`,className:J.seatHeading,children:u}),Y.jsx(ue,{onClick:r})]}),Y.jsxs(x,{gap:`xs`,fz:`sm`,children:[Y.jsx(C,{look:I[t.status]}),Y.jsx(g,{span:!0,inherit:!0,c:`dimmed`,children:[G.kinds[t.kind],t.area].filter(Boolean).join(` · `)})]})]}),n.map(e=>Y.jsx(`div`,{className:J.alert,children:Y.jsx(X,{alert:e,zone:P,title:q(e),children:e.complaint&&Y.jsx(dr,{complaint:e.complaint,subject:u})})},K(e))),Y.jsx(D,{load:M,children:({node:n,reservations:r,auditEntries:i})=>{let s=n?.__typename===`Seat`?n.currentReservation:null,h=r?.nodes.filter(({id:e})=>e!==s?.id)??[];return Y.jsxs(Y.Fragment,{children:[Y.jsx(V,{title:G.now,children:s?Y.jsx(ut,{reservation:s,onChange:M.reload}):Y.jsx(g,{size:`sm`,children:G.nobody})}),Y.jsx(sr,{room:e,seat:t}),Y.jsx(V,{title:G.coming,more:p(`reservations`),children:Y.jsx(er,{reservations:h,onChange:M.reload})}),Y.jsx(V,{title:G.history,more:p(`audit`),children:Y.jsx(lt,{entries:i?.nodes??[],zone:P,ofManyPeople:!0})})]})}})]})}function dr({complaint:e,subject:t}){return Y.jsxs(i,{gap:6,mt:6,align:`flex-start`,children:[e.note&&Y.jsx(g,{size:`sm`,children:e.note}),Y.jsx(H,{words:G.resolve,subject:t,send:t=>B.mutation(ir,{input:{id:e.id,reason:t}})})]})}var Q=({status:e})=>I[e];function ei({buildings:e,roomId:t}){let n=le(e,t)?.timeZone??`UTC`,r=W.useMemo(()=>({id:t}),[t]),P=l(te,r);A({subscription:ne,variables:r,onData:P.reload,onGap:P.reload});let[i]=W.useState(()=>N(Date.now(),n)),{map:s,problem:h,retry:u}=a(t,i);v(u);let x=function(e){let[t,n]=W.useState(),r=W.useMemo(()=>({roomId:e}),[e]);return A({subscription:un,variables:r,onData:e=>n(e.seatAlertsChanged)}),t}(t),[I]=ae(),C=W.useCallback(e=>m(w(t,e),{replace:!0}),[t]),j=P.data?.room,k=s?.seats??[],O=k.find(({label:e})=>e===I.get(`seat`)),d=new Map([...x??[]].reverse().map(e=>[e.seat.id,q(e)]));return Y.jsxs(`div`,{className:J.board,children:[Y.jsx(ie,{component:`h1`,children:T.sections.board}),Y.jsxs(`div`,{className:J.controls,children:[Y.jsx(nt,{label:void 0,"aria-label":E.room,buildings:e,value:t,onChange:e=>e&&m(w(e))}),Y.jsx(et,{"aria-label":G.find,placeholder:G.find,nothingFoundMessage:G.noSuchSeat,leftSection:Y.jsx(tt,{size:16}),searchable:!0,selectFirstOptionOnChange:!0,limit:50,data:f(k),value:null,onChange:(e,t)=>C(t?.label)},O?.id)]}),Y.jsx(`div`,{className:J.floor,children:h?Y.jsx(y,{problem:h,onRetry:u}):!j&&P.problem?Y.jsx(y,{problem:P.problem,onRetry:P.reload}):!s||!j?Y.jsx(at,{}):k.length===0?Y.jsx(b,{icon:p,title:M.noSeats,hint:M.noSeatsHint}):Y.jsxs(Y.Fragment,{children:[Y.jsx(re,{looks:k.map(Q)}),Y.jsx(c,{seats:k,fixtures:j.fixtures,lookOf:Q,flagOf:({id:e})=>d.get(e),selected:O,onSelect:C})]})}),Y.jsxs(`div`,{className:J.side,children:[O&&j?Y.jsx(ur,{room:j,seat:O,alerts:x?.filter(({seat:e})=>e.id===O.id)??[],onClose:()=>function(e){C(void 0),_(e)}(O)},O.id):Y.jsx(g,{size:`sm`,c:`dimmed`,children:G.pickSeat}),x&&Y.jsx(dn,{alerts:x,zone:n,onSelect:C})]})]})}var $=`carrel-board-room`;function ti(){P(E.pageTitle(T.sections.board));let{roomId:e}=d();return W.useEffect(()=>void(e&&localStorage.setItem($,e)),[e]),Y.jsx(D,{load:ce(),children:({buildings:t})=>function(t){let n=t.flatMap(({rooms:e})=>e).map(({id:e})=>e);if(e&&n.includes(e))return Y.jsx(ei,{buildings:t,roomId:e},e);if(e)return Y.jsx(b,{icon:p,title:G.noSuchRoom,hint:G.noSuchRoomHint});let r=n.find(e=>e===localStorage.getItem($))??n[0];return r?Y.jsx(oe,{to:w(r),replace:!0}):Y.jsx(b,{icon:p,title:G.noRooms,hint:G.noRoomsHint})}(t)})}export{ti as BoardPage};