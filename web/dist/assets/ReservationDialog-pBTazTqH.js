import{S as e,_,c,i}from"./mantine-ijULKXED.js";import{n}from"./FormDialog-CxNVk1QC.js";import{n as x}from"./createReactComponent-BdWb-d2J.js";import{U as v,et as f,k}from"./app-CbLGfey6.js";import{t}from"./Loaded-D1D1jFuu.js";import{o,r,s}from"./fields-CmgERD6X.js";import{n as p,t as m}from"./History-CBheXRsS.js";import{t as h}from"./ReasonButton-ByhFvBIC.js";import{t as g}from"./StatusTag-65Rx04tB.js";import{o as l,u}from"./zone-CqgXc7RF.js";import{t as y}from"./client-C9Dy0IUr.js";import{t as b}from"./problem-dgGf5yGK.js";import{a,i as S,o as C,t as w}from"./links-DFyPdlIs.js";import{n as T}from"./react-s72oHKh6.js";var E=x(`
    mutation CheckInFor($input: PresenceInput!) {
      result: reservationCheckIn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),D=x(`
    mutation ReturnFor($input: PresenceInput!) {
      result: reservationReturn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),O=x(`
    mutation AnswerReportFor($input: PresenceInput!) {
      result: reservationAnswerReport(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),d=x(`
    mutation CheckOutFor($input: ReservationInput!) {
      result: reservationCheckOut(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),A=x(`
    mutation CancelFor($input: ReservationInput!) {
      result: reservationCancel(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),j=x(`
    mutation Release($input: ReservationReleaseInput!) {
      result: reservationRelease(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),M={checkIn:e=>y.mutation(E,{input:e}),return:e=>y.mutation(D,{input:e}),answer:e=>y.mutation(O,{input:e}),checkOut:e=>y.mutation(d,{input:e}),cancel:e=>y.mutation(A,{input:e}),release:e=>y.mutation(j,{input:{...e,squatting:!1}}),squatting:e=>y.mutation(j,{input:{...e,squatting:!0}})},N={OFFERED:[`cancel`],PENDING:[`checkIn`,`cancel`],CHECKED_IN:[`checkOut`],AWAY:[`return`,`checkOut`]},P=T();function F({reservation:c,onChange:n}){let{id:x,user:v,status:t,deadline:o,assigned:r,seat:p}=c,m=function(e,_){let{status:c,deadline:i,endedAt:n,assigned:x,user:v}=e;return n||v?.id===_?[]:x?[`release`]:[...c===`CHECKED_IN`&&i?[`answer`]:[],...N[c]??[],`release`,`squatting`]}(c,f().id),y=C.due;return P.jsxs(i,{gap:`xs`,children:[P.jsxs(`div`,{children:[P.jsxs(e,{justify:`space-between`,gap:`xs`,style:{overflowWrap:`anywhere`},children:[P.jsx(w,{person:v}),P.jsxs(e,{gap:4,children:[r&&P.jsx(k,{tone:`plain`,children:C.assigned}),P.jsx(g,{status:t})]})]}),P.jsx(_,{size:`sm`,children:u(c,s(p))}),o&&P.jsx(_,{size:`sm`,c:`dimmed`,children:y[t]?.(l(Date.parse(o),s(p),Date.now()))})]}),m.length>0&&P.jsx(e,{gap:6,children:m.map(e=>P.jsx(h,{words:C.actions[e],subject:S(v),danger:e===`release`||e===`squatting`,send:_=>M[e]({id:x,reason:_}),onDone:n},x+e))})]})}var I=x(`
    query ReservationRecord($id: ID!, $language: Language!) {
      node(id: $id) {
        __typename
        ...RecordFields
        ...HistoryFields
      }
    }
  `,[r,p]);function L({id:e,onChange:_,onClose:x}){let f=v(I,{id:e,...o}),k=f.data?.node?.__typename===`Reservation`?f.data.node:void 0;function r(){f.reload(),_()}return P.jsx(n,{opened:!0,size:`xl`,title:k?a(k.seat):C.details,onClose:x,children:P.jsx(t,{load:f,children:()=>k&&P.jsxs(i,{children:[P.jsx(F,{reservation:k,onChange:r}),P.jsx(c,{}),P.jsx(m,{reservation:k})]})})})}export{F as n,L as t};