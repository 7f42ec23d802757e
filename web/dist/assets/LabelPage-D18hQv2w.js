import{a}from"./rolldown-runtime-3_BB9ymo.js";import{i,n}from"./react-s72oHKh6.js";import{t}from"./useIdInAddress-C29yTRHU.js";import{n as h}from"./createReactComponent-BdWb-d2J.js";import{D,G as b,H,N,S,St as u,U,W as f,j}from"./app-CbLGfey6.js";import{i as m,r,t as g}from"./closure-BaWQl8QX.js";import{t as M}from"./useFeed-C_rry4zi.js";import{t as T}from"./address-B-JYFAxG.js";import{i as y,o,r as x}from"./duration-B7FNnkwj.js";import{t as l}from"./Card-DYqoU4ZY.js";import{t as C}from"./Loaded-D1D1jFuu.js";import{a as w,c,i as E,n as e,o as O,r as k,s,t as p}from"./TakeSeat-BFsl_U6r.js";import{_,v}from"./mantine-ijULKXED.js";import{t as P}from"./client-C9Dy0IUr.js";import{t as F}from"./problem-dgGf5yGK.js";var I=a(i(),1),L=n(),R=h(`
    mutation ReportEmpty($input: SeatReportInput!) {
      result: seatReportEmpty(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[F]);function z({seatId:a,timeToAnswer:i}){let[n,t]=I.useState(!1),h=Math.ceil(o(i)/x);return n?L.jsx(v,{icon:L.jsx(u,{}),title:E.reported,p:`sm`,children:E.reportedHint}):L.jsxs(L.Fragment,{children:[L.jsx(_,{size:`sm`,children:E.reportHint(h)}),L.jsx(e,{variant:`default`,presence:`SEAT_CODE`,send:(i=``)=>P.mutation(R,{input:{seatId:a,code:i}}),onDone:()=>t(!0),children:E.report})]})}var B=h(`
    query ScannedSeat($id: ID!) {
      node(id: $id) {
        __typename
        ... on Seat {
          id
          label
          kind
          status
          room {
            ...PlaceFields
            closures {
              ...ClosureFields
            }
          }
        }
      }
    }
  `,[w,g]),V=h(`
  subscription SeatsChanging($roomId: ID!) {
    seatChanged(roomId: $roomId) {
      seat {
        id
      }
    }
  }
`);function A(){let a=U(B,{id:t()}),i=s();return L.jsx(D,{value:{kind:`SEAT_CODE`,code:i},children:L.jsx(C,{load:a,children:({node:i})=>i?.__typename===`Seat`?L.jsx(d,{seat:i,onStale:a.reload},i.id):L.jsx(f,{title:E.noSeat,hint:E.outOfDate})})},i)}function d({seat:a,onStale:i}){let{id:n,label:t,kind:h,status:D,room:u}=a;M({subscription:V,variables:I.useMemo(()=>({roomId:u.id}),[u.id]),onData:({seatChanged:a})=>a.seat.id===n&&i(),onGap:i});let{reservations:U}=b(),f=N(y),g=c(a,U,f),{presence:o,reportAnswer:x}=O(u,f),C=r(u.closures).find(a=>m(a)&&a.start<=f&&f<a.end),w=h===`ASSIGNED`&&D===`FREE`?E.assigned:E.states[D],e=C?E.roomClosed:w,s=U.filter(a=>a.seat.id===n);return L.jsxs(k,{title:j.name(t),intro:`${u.name} · ${u.building.name}`,map:T(u.id,t),children:[g.to!==`useOwn`&&L.jsxs(l,{title:e.title,hint:e.hint,children:[C&&L.jsx(H,{closure:C,zone:u.building.timeZone}),L.jsx(p,{seatId:n,choice:g,presence:o}),g.to===`report`&&x&&L.jsx(z,{seatId:n,timeToAnswer:x})]}),s.map(a=>L.jsx(S,{reservation:a},a.id))]})}export{A as LabelPage};