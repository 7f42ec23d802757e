import{S as e,_,c,i}from"./mantine-B65l3OkM.js";import{n}from"./FormDialog-BgckRvE2.js";import{n as b}from"./createReactComponent-Dg1ZXHEp.js";import{K as u,k,rt as d}from"./app-C_WjyBV_.js";import{t}from"./Loaded-LAvgMFzK.js";import{o,r,s}from"./fields-JTm6wLhT.js";import{n as p,t as m}from"./History-C_oBWTZA.js";import{t as h}from"./ReasonButton-DMRejc-o.js";import{t as g}from"./StatusTag-Cp2k5T5G.js";import{o as l}from"./zone-O_ArIifi.js";import{t as v}from"./client-zXoZXxp9.js";import{t as y}from"./problem-Cwi_DGSx.js";import{a,i as x,o as S,t as C}from"./links-CmoanPr3.js";import{r as w}from"./times-CUex_nXG.js";import{n as T}from"./react-s72oHKh6.js";var E=b(`
    mutation CheckInFor($input: PresenceInput!) {
      result: reservationCheckIn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),D=b(`
    mutation ReturnFor($input: PresenceInput!) {
      result: reservationReturn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),O=b(`
    mutation AnswerReportFor($input: PresenceInput!) {
      result: reservationAnswerReport(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),f=b(`
    mutation CheckOutFor($input: ReservationInput!) {
      result: reservationCheckOut(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),A=b(`
    mutation CancelFor($input: ReservationInput!) {
      result: reservationCancel(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),j=b(`
    mutation Release($input: ReservationReleaseInput!) {
      result: reservationRelease(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),M={checkIn:e=>v.mutation(E,{input:e}),return:e=>v.mutation(D,{input:e}),answer:e=>v.mutation(O,{input:e}),checkOut:e=>v.mutation(f,{input:e}),cancel:e=>v.mutation(A,{input:e}),release:e=>v.mutation(j,{input:{...e,squatting:!1}}),squatting:e=>v.mutation(j,{input:{...e,squatting:!0}})},N={OFFERED:[`cancel`],PENDING:[`checkIn`,`cancel`],CHECKED_IN:[`checkOut`],AWAY:[`return`,`checkOut`]},P=T();function F({reservation:c,onChange:n}){let{id:b,user:u,status:t,deadline:o,assigned:r,seat:p}=c,m=function(e,_){let{status:c,deadline:i,endedAt:n,assigned:b,user:u}=e;return n||u?.id===_?[]:b?[`release`]:[...c===`CHECKED_IN`&&i?[`answer`]:[],...N[c]??[],`release`,`squatting`]}(c,d().id),v=S.due;return P.jsxs(i,{gap:`xs`,children:[P.jsxs(`div`,{children:[P.jsxs(e,{justify:`space-between`,gap:`xs`,style:{overflowWrap:`anywhere`},children:[P.jsx(C,{person:u}),P.jsxs(e,{gap:4,children:[r&&P.jsx(k,{tone:`plain`,children:S.assigned}),P.jsx(g,{status:t})]})]}),P.jsx(_,{size:`sm`,children:w(c,s(p))}),o&&P.jsx(_,{size:`sm`,c:`dimmed`,children:v[t]?.(l(Date.parse(o),s(p),Date.now()))})]}),m.length>0&&P.jsx(e,{gap:6,children:m.map(e=>P.jsx(h,{words:S.actions[e],subject:x(u),danger:e===`release`||e===`squatting`,send:_=>M[e]({id:b,reason:_}),onDone:n},b+e))})]})}var I=b(`
    query ReservationRecord($id: ID!, $language: Language!) {
      node(id: $id) {
        __typename
        ...RecordFields
        ...HistoryFields
      }
    }
  `,[r,p]);function L({id:e,onChange:_,onClose:b}){let k=u(I,{id:e,...o}),d=k.data?.node?.__typename===`Reservation`?k.data.node:void 0;function r(){k.reload(),_()}return P.jsx(n,{opened:!0,size:`xl`,title:d?a(d.seat):S.details,onClose:b,children:P.jsx(t,{load:k,children:()=>d&&P.jsxs(i,{children:[P.jsx(F,{reservation:d,onChange:r}),P.jsx(c,{}),P.jsx(m,{reservation:d})]})})})}export{F as n,L as t};