import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{C,O as oe,S,_,ct as h,d,i,k,t as l,ut as N}from"./mantine-ijULKXED.js";import{$,I,M,Tt as b,a as ee,c as te,g,i as ne,j,k as z,r as re,s as ie,st}from"./app-CbLGfey6.js";import{i as t,n}from"./react-s72oHKh6.js";import{d as y,m,p,s}from"./vendor-CheDZE5E.js";import{n as v,o as se}from"./addresses-Db0ZnpXQ.js";import{n as w}from"./Desk-D9b831Sc.js";import{a as ce,i as le}from"./places-CoHg_z-f.js";import{t as T}from"./text-LdGw7z9e.js";import{t as E}from"./Empty-CLIPNKgS.js";import{t as D}from"./Loaded-D1D1jFuu.js";import{t as ue}from"./Select-CdwH6WO-.js";import{t as de}from"./IconSearch-DG8EuUFp.js";import{t as O}from"./useLatest-BDIPcFTA.js";import{t as et}from"./RoomSelect-jPGSxfmE.js";import{n as tt,t as c}from"./useFeed-C_rry4zi.js";import{n as nt}from"./SeatButton-DCjezD1a.js";import{t as A}from"./seatOptions-B-71j887.js";import{a,s as x,u}from"./zone-CqgXc7RF.js";import{t as P}from"./IconAlertTriangle-K4OZROJB.js";import{i as F,o,r as L,t as R}from"./links-DFyPdlIs.js";import{n as r,u as rt}from"./createReactComponent-BdWb-d2J.js";import{r as it,s as at,t as ot}from"./fields-CmgERD6X.js";import{i as ae,t as ct}from"./names-D4OVzPkY.js";import{t as B}from"./client-C9Dy0IUr.js";import{n as lt}from"./text-B2HVf7HZ.js";import{i as ut}from"./History-CBheXRsS.js";import{t as V}from"./ReasonButton-ByhFvBIC.js";import{n as dt,t as en}from"./ReservationDialog-pBTazTqH.js";import{t as H}from"./Part-C7Wm6DUT.js";import{t as U}from"./problem-dgGf5yGK.js";import{a as tn,n as nn}from"./mutations-DT9fmg9K.js";import{t as rn}from"./DialogButton-BQDrpIct.js";import{t as an}from"./PersonSelect-Dzht4XJW.js";import{t as on}from"./ReasonDialog-CVOyMYcM.js";import{n as sn,t as cn}from"./wallClock-D-WBS8xf.js";import{t as ln}from"./PeriodFields-DBr6ajBT.js";var W=e(t(),1),G=rt({en:{find:`Find a seat`,noSuchSeat:`No such seat`,noRooms:`No rooms yet`,noRoomsHint:`The board shows a room once an admin has added one.`,noSuchRoom:`No such room`,noSuchRoomHint:`It may have been deleted. Open the live board again to choose another.`,pickSeat:`Choose a seat to see who has it, and to act on it.`,attention:`Needs attention`,calm:`No fresh violations, open reports or complaints.`,reported:`Reported as empty`,kinds:{RESERVABLE:`Reservable`,WALK_IN:`Walk-in`,ASSIGNED:`Assigned by staff`},now:`Now`,nobody:`Nobody has this seat now.`,coming:`Coming up`,nothingComing:`No later reservations.`,history:`History`,all:`See all`,closures:`Go to closures`,startHint:`Leave the start empty for now.`,seatSomeone:{name:`Seat someone`,intro:`They are checked in at once, for as long as the rules allow.`},reserve:{name:`Reserve for someone`,intro:`The room's rules and their quota apply, as if they did it.`},assign:{name:`Assign`,intro:`The seat is theirs for the whole period, with no check-in and no quota.`},takeOut:{name:`Take out of service`,intro:`Until it is put back. All its reservations end without penalty, and their holders are told.`},putBack:{name:`Put back in service`,intro:`It can be taken again at once.`},resolve:{name:`Resolve`,intro:`Say what was done about the complaint.`}},zh:{find:`查找座位`,noSuchSeat:`没有这个座位`,noRooms:`还没有阅览室`,noRoomsHint:`管理员添加阅览室后，这里就会显示。`,noSuchRoom:`找不到这个阅览室`,noSuchRoomHint:`它可能已被删除，请重新打开实时看板选择其他阅览室。`,pickSeat:`点选座位，查看使用情况或进行处理。`,attention:`待关注`,calm:`没有新的违规、待回应的举报或待处理的反馈。`,reported:`被举报空座`,kinds:{RESERVABLE:`可预约`,WALK_IN:`免预约`,ASSIGNED:`由馆员分配`},now:`当前`,nobody:`现在没有人使用这个座位。`,coming:`后续预约`,nothingComing:`没有后续预约。`,history:`历史记录`,all:`查看全部`,closures:`前往临时关闭`,startHint:`开始时间留空表示从现在起。`,seatSomeone:{name:`安排入座`,intro:`读者立即签到入座，时长取规则允许的最大值。`},reserve:{name:`代为预约`,intro:`与读者本人预约一样，受阅览室规则和个人限额约束。`},assign:{name:`分配座位`,intro:`整个时段内座位归该读者使用，无需签到，不占限额。`},takeOut:{name:`暂停使用`,intro:`座位暂停使用，直至手动恢复。其全部预约将被取消，不记违规，并通知读者。`},putBack:{name:`恢复使用`,intro:`座位立即恢复开放。`},resolve:{name:`标记已处理`,intro:`请说明这条反馈是如何处理的。`}}}),un=r(`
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
  `,[ot]),K=({violation:e,complaint:t,reservation:n})=>(e??t??n).id;function q({violation:e,complaint:t}){return e?ae[e.kind]:t?ct[t.problem]:G.reported}var J={board:`_board_1gdg0_1`,controls:`_controls_1gdg0_7`,floor:`_floor_1gdg0_18`,side:`_side_1gdg0_24`,seatHeading:`_seatHeading_1gdg0_39`,list:`_list_1gdg0_45`,alert:`_alert_1gdg0_54`},Y=n();function dn({alerts:e,zone:t,onSelect:n}){return Y.jsxs(i,{component:`section`,"aria-label":G.attention,gap:`xs`,children:[Y.jsxs(S,{gap:`xs`,"aria-live":`polite`,"aria-atomic":!0,children:[Y.jsx(l,{order:2,size:`h5`,children:G.attention}),e.length>0&&Y.jsx(z,{tone:`bad`,children:e.length})]}),e.length===0&&Y.jsx(_,{size:`sm`,c:`dimmed`,children:G.calm}),Y.jsx(`ul`,{className:J.list,children:e.map(e=>Y.jsx(`li`,{children:Y.jsx(k,{className:J.alert,onClick:()=>n(e.seat.label),children:Y.jsx(X,{alert:e,zone:t,title:`${j.name(e.seat.label)} · ${q(e)}`})})},K(e)))})]})}function X({alert:{at:e,reservation:t},zone:n,title:r,children:h}){return Y.jsxs(Y.Fragment,{children:[Y.jsx(P,{size:18}),Y.jsxs(`div`,{children:[Y.jsx(_,{size:`sm`,fw:600,children:r}),Y.jsxs(_,{size:`xs`,children:[F(t.user),` · `,x(Date.parse(e),n,Date.now())]}),h]})]})}function er({reservations:e,onChange:t}){let[n,r]=W.useState();return Y.jsxs(Y.Fragment,{children:[e.length===0?Y.jsx(_,{size:`sm`,children:G.nothingComing}):Y.jsx(`ul`,{className:J.list,children:e.map(e=>Y.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,children:[Y.jsxs(`div`,{children:[Y.jsx(R,{person:e.user}),Y.jsx(_,{size:`sm`,children:u(e,at(e.seat))})]}),Y.jsx(d,{variant:`default`,size:`xs`,flex:`none`,onClick:()=>r(e.id),children:o.open})]},e.id))}),n&&Y.jsx(en,{id:n,onChange:t,onClose:()=>r(void 0)})]})}var tr=r(`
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
  `,[U]);function ar({giving:e,seat:t,zone:n,onClose:r}){let[_,h]=W.useState(),[d,i]=W.useState({start:``,end:``}),{name:k,intro:l}=G[e];return Y.jsxs(on,{title:`${k} · ${j.name(t.label)}`,intro:l,submit:k,send:function(r){let h={seatId:t.id,userId:_?.id??``,reason:r};if(e===`seatSomeone`)return B.mutation(tr,{input:h});let i={...h,startsAt:cn(d.start,n),endsAt:sn(d.end,n)};return e===`assign`?B.mutation(nr,{input:i}):B.mutation(Z,{input:i})},onClose:r,children:[Y.jsx(an,{required:!0,value:_,onChange:h}),e!==`seatSomeone`&&Y.jsx(ln,{zone:n,value:d,onChange:i,optional:`start`,hint:G.startHint})]})}var or={RESERVABLE:[`seatSomeone`,`reserve`],WALK_IN:[`seatSomeone`],ASSIGNED:[`assign`]};function sr({room:e,seat:t}){let n=e.building.timeZone,r=j.name(t.label),h=e.closures.filter(e=>e.building||e.room||e.seats?.some(({id:e})=>e===t.id));return Y.jsxs(Y.Fragment,{children:[Y.jsxs(S,{gap:6,children:[or[t.kind].map(e=>Y.jsx(rn,{name:G[e].name,size:`xs`,disabled:e===`seatSomeone`&&t.status!==`FREE`,dialog:r=>Y.jsx(ar,{giving:e,seat:t,zone:n,onClose:r})},e)),t.status!==`OUT_OF_SERVICE`&&Y.jsx(V,{danger:!0,words:G.takeOut,subject:r,send:e=>B.mutation(rr,{input:{id:t.id,reason:e}})})]}),h.length>0&&Y.jsx(H,{title:w.sections.closures,children:h.map(e=>Y.jsxs(i,{gap:4,align:`flex-start`,fz:`sm`,children:[Y.jsxs(`div`,{children:[Y.jsx(_,{size:`sm`,fw:550,children:e.reason}),tn(e,n)]}),e.seats?.length===1?Y.jsx(V,{words:G.putBack,subject:r,send:t=>B.mutation(nn,{input:{id:e.id,reason:t}})}):Y.jsx(L,{href:`/staff/closures`,children:G.closures})]},e.id))})]})}var cr=r(`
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
  `,[it,lt]);function lr(e){e?.focus({preventScroll:!0}),e?.scrollIntoView({block:`nearest`})}function ur({room:e,seat:t,alerts:n,onClose:r}){let h=e.building.timeZone,d=j.name(t.label),k=O(cr,W.useMemo(()=>({id:t.id}),[t.id]));N(k.reload,[t,n.map(K).join()]);let $=n=>Y.jsx(L,{href:se(n,{room:e.id,seat:t.id}),children:G.all});return Y.jsxs(i,{component:`section`,"aria-label":d,children:[Y.jsxs(`div`,{children:[Y.jsxs(S,{justify:`space-between`,wrap:`nowrap`,children:[Y.jsx(l,{ref:lr,tabIndex:-1,order:2,size:`h3`,className:J.seatHeading,children:d}),Y.jsx(C,{onClick:r})]}),Y.jsxs(S,{gap:`xs`,fz:`sm`,children:[Y.jsx(g,{look:I[t.status]}),Y.jsx(_,{span:!0,inherit:!0,c:`dimmed`,children:[G.kinds[t.kind],t.area].filter(Boolean).join(` · `)})]})]}),n.map(e=>Y.jsx(`div`,{className:J.alert,children:Y.jsx(X,{alert:e,zone:h,title:q(e),children:e.complaint&&Y.jsx(dr,{complaint:e.complaint,subject:d})})},K(e))),Y.jsx(D,{load:k,children:({node:n,reservations:r,auditEntries:d})=>{let i=n?.__typename===`Seat`?n.currentReservation:null,l=r?.nodes.filter(({id:e})=>e!==i?.id)??[];return Y.jsxs(Y.Fragment,{children:[Y.jsx(H,{title:G.now,children:i?Y.jsx(dt,{reservation:i,onChange:k.reload}):Y.jsx(_,{size:`sm`,children:G.nobody})}),Y.jsx(sr,{room:e,seat:t}),Y.jsx(H,{title:G.coming,more:$(`reservations`),children:Y.jsx(er,{reservations:l,onChange:k.reload})}),Y.jsx(H,{title:G.history,more:$(`audit`),children:Y.jsx(ut,{entries:d?.nodes??[],zone:h,ofManyPeople:!0})})]})}})]})}function dr({complaint:e,subject:t}){return Y.jsxs(i,{gap:6,mt:6,align:`flex-start`,children:[e.note&&Y.jsx(_,{size:`sm`,children:e.note}),Y.jsx(V,{words:G.resolve,subject:t,send:t=>B.mutation(ir,{input:{id:e.id,reason:t}})})]})}var Q=({status:e})=>I[e];function ei({buildings:e,roomId:t}){let n=ce(e,t),r=W.useMemo(()=>({id:t}),[t]),h=O(ne,r);c({subscription:re,variables:r,onData:h.reload,onGap:h.reload});let[d]=W.useState(()=>a(Date.now(),n)),{map:i,problem:k,retry:l}=ee(t,d);tt(l);let N=function(e){let[t,n]=W.useState(),r=W.useMemo(()=>({roomId:e}),[e]);return c({subscription:un,variables:r,onData:e=>n(e.seatAlertsChanged)}),t}(t),[I]=p(),g=W.useCallback(e=>m(v(t,e),{replace:!0}),[t]),j=h.data?.room,z=i?.seats??[],C=z.find(({label:e})=>e===I.get(`seat`)),y=new Map([...N??[]].reverse().map(e=>[e.seat.id,q(e)]));return Y.jsxs(`div`,{className:J.board,children:[Y.jsx(oe,{component:`h1`,children:w.sections.board}),Y.jsxs(`div`,{className:J.controls,children:[Y.jsx(et,{label:void 0,"aria-label":T.room,buildings:e,value:t,onChange:e=>e&&m(v(e))}),Y.jsx(ue,{"aria-label":G.find,placeholder:G.find,nothingFoundMessage:G.noSuchSeat,leftSection:Y.jsx(de,{size:16}),searchable:!0,selectFirstOptionOnChange:!0,limit:50,data:A(z),value:null,onChange:(e,t)=>g(t?.label)},C?.id)]}),Y.jsx(`div`,{className:J.floor,children:k?Y.jsx($,{problem:k,onRetry:l}):!j&&h.problem?Y.jsx($,{problem:h.problem,onRetry:h.reload}):!i||!j?Y.jsx(st,{}):z.length===0?Y.jsx(E,{icon:b,title:M.noSeats,hint:M.noSeatsHint}):Y.jsxs(Y.Fragment,{children:[Y.jsx(ie,{looks:z.map(Q)}),Y.jsx(te,{seats:z,fixtures:j.fixtures,lookOf:Q,flagOf:({id:e})=>y.get(e),selected:C,onSelect:g})]})}),Y.jsxs(`div`,{className:J.side,children:[C&&j?Y.jsx(ur,{room:j,seat:C,alerts:N?.filter(({seat:e})=>e.id===C.id)??[],onClose:()=>function(e){g(void 0),nt(e)}(C)},C.id):Y.jsx(_,{size:`sm`,c:`dimmed`,children:G.pickSeat}),N&&Y.jsx(dn,{alerts:N,zone:n,onSelect:g})]})]})}var f=`carrel-board-room`;function ti(){h(T.pageTitle(w.sections.board));let{roomId:e}=y();return W.useEffect(()=>void(e&&localStorage.setItem(f,e)),[e]),Y.jsx(D,{load:le(),children:({buildings:t})=>function(t){let n=t.flatMap(({rooms:e})=>e).map(({id:e})=>e);if(e&&n.includes(e))return Y.jsx(ei,{buildings:t,roomId:e},e);if(e)return Y.jsx(E,{icon:b,title:G.noSuchRoom,hint:G.noSuchRoomHint});let r=n.find(e=>e===localStorage.getItem(f))??n[0];return r?Y.jsx(s,{to:v(r),replace:!0}):Y.jsx(E,{icon:b,title:G.noRooms,hint:G.noRoomsHint})}(t)})}export{ti as BoardPage};