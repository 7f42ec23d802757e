import{a}from"./rolldown-runtime-3_BB9ymo.js";import{i,n}from"./react-s72oHKh6.js";import{d}from"./vendor-DXIPC2pR.js";import{n as m}from"./createReactComponent-Dg1ZXHEp.js";import{$ as e,D,Dt as E,J as x,K as l,N,S,j,q as p}from"./app-C_WjyBV_.js";import{t}from"./useFeed-B-R9u5-6.js";import{i as h,o,r}from"./duration-B7FNnkwj.js";import{t as k}from"./Card-B5pNUAAq.js";import{t as y}from"./Loaded-LAvgMFzK.js";import{a as b,c,i as O,n as C,o as w,r as T,s,t as g}from"./TakeSeat-CWBRm0qH.js";import{_,v}from"./mantine-B65l3OkM.js";import{t as A}from"./client-zXoZXxp9.js";import{t as f}from"./problem-Cwi_DGSx.js";var M=a(i(),1),u=n(),P=m(`
    mutation ReportEmpty($input: SeatReportInput!) {
      result: seatReportEmpty(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[f]);function F({seatId:a,timeToAnswer:i}){let[n,d]=M.useState(!1),m=Math.ceil(o(i)/r);return n?u.jsx(v,{icon:u.jsx(E,{}),title:O.reported,p:`sm`,children:O.reportedHint}):u.jsxs(u.Fragment,{children:[u.jsx(_,{size:`sm`,children:O.reportHint(m)}),u.jsx(C,{variant:`default`,presence:`SEAT_CODE`,send:(i=``)=>A.mutation(P,{input:{seatId:a,code:i}}),onDone:()=>d(!0),children:O.report})]})}var I=m(`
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
          }
        }
      }
    }
  `,[b]),L=m(`
  subscription SeatsChanging($roomId: ID!) {
    seatChanged(roomId: $roomId) {
      seat {
        id
      }
    }
  }
`);function R(){let{id:a=``}=d(),i=l(I,{id:decodeURIComponent(a)}),n=s();return u.jsx(D,{value:{kind:`SEAT_CODE`,code:n},children:u.jsx(y,{load:i,children:({node:a})=>a?.__typename===`Seat`?u.jsx(z,{seat:a,onStale:i.reload},a.id):u.jsx(p,{title:O.noSeat,hint:O.outOfDate})})},n)}function z({seat:a,onStale:i}){let{id:n,label:d,kind:m,status:D,room:E}=a;t({subscription:L,variables:M.useMemo(()=>({roomId:E.id}),[E.id]),onData:({seatChanged:a})=>a.seat.id===n&&i(),onGap:i});let{reservations:l}=x(),p=N(h),o=c(a,l,p),{presence:r,reportAnswer:y}=w(E,p),b=m===`ASSIGNED`&&D===`FREE`?O.assigned:O.states[D],C=l.filter(a=>a.seat.id===n);return u.jsxs(T,{title:j.name(d),intro:`${E.name} · ${E.building.name}`,map:e(E.id,d),children:[o.to!==`useOwn`&&u.jsxs(k,{title:b.title,hint:b.hint,children:[u.jsx(g,{seatId:n,choice:o,presence:r}),o.to===`report`&&y&&u.jsx(F,{seatId:n,timeToAnswer:y})]}),C.map(a=>u.jsx(S,{reservation:a},a.id))]})}export{R as LabelPage};