import{a}from"./rolldown-runtime-3_BB9ymo.js";import{i,n}from"./react-s72oHKh6.js";import{d}from"./vendor-DXIPC2pR.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{$ as e,D,J as E,K as x,N,S,St as m,j,q as p}from"./app-CpvECMuF.js";import{t}from"./useFeed-CdDWyREq.js";import{i as h,o,r as O}from"./duration-B7FNnkwj.js";import{t as v}from"./Card-CDbyQoDT.js";import{t as y}from"./Loaded-DwQFLnIb.js";import{a as b,c,i as u,n as C,o as w,r as T,s,t as k}from"./TakeSeat-D90nuawc.js";import{_,g}from"./mantine-6U0Cz9ir.js";import{t as A}from"./client-BmQ09o8U.js";import{t as f}from"./problem-BDFS0JQ2.js";var M=a(i(),1),l=n(),P=r(`
    mutation ReportEmpty($input: SeatReportInput!) {
      result: seatReportEmpty(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[f]);function F({seatId:a,timeToAnswer:i}){let[n,d]=M.useState(!1),r=Math.ceil(o(i)/O);return n?l.jsx(_,{icon:l.jsx(m,{}),title:u.reported,p:`sm`,children:u.reportedHint}):l.jsxs(l.Fragment,{children:[l.jsx(g,{size:`sm`,children:u.reportHint(r)}),l.jsx(C,{variant:`default`,presence:`SEAT_CODE`,send:(i=``)=>A.mutation(P,{input:{seatId:a,code:i}}),onDone:()=>d(!0),children:u.report})]})}var I=r(`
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
  `,[b]),L=r(`
  subscription SeatsChanging($roomId: ID!) {
    seatChanged(roomId: $roomId) {
      seat {
        id
      }
    }
  }
`);function R(){let{id:a=``}=d(),i=x(I,{id:decodeURIComponent(a)}),n=s();return l.jsx(D,{value:{kind:`SEAT_CODE`,code:n},children:l.jsx(y,{load:i,children:({node:a})=>a?.__typename===`Seat`?l.jsx(z,{seat:a,onStale:i.reload},a.id):l.jsx(p,{title:u.noSeat,hint:u.outOfDate})})},n)}function z({seat:a,onStale:i}){let{id:n,label:d,kind:r,status:D,room:x}=a;t({subscription:L,variables:M.useMemo(()=>({roomId:x.id}),[x.id]),onData:({seatChanged:a})=>a.seat.id===n&&i(),onGap:i});let{reservations:m}=E(),p=N(h),o=c(a,m,p),{presence:O,reportAnswer:y}=w(x,p),b=r===`ASSIGNED`&&D===`FREE`?u.assigned:u.states[D],C=m.filter(a=>a.seat.id===n);return l.jsxs(T,{title:j.name(d),intro:`${x.name} · ${x.building.name}`,map:e(x.id,d),children:[o.to!==`useOwn`&&l.jsxs(v,{title:b.title,hint:b.hint,children:[l.jsx(k,{seatId:n,choice:o,presence:O}),o.to===`report`&&y&&l.jsx(F,{seatId:n,timeToAnswer:y})]}),C.map(a=>l.jsx(S,{reservation:a},a.id))]})}export{R as LabelPage};