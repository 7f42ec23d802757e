import{t as e}from"./Divider-BlJ3sjg2.js";import{n}from"./FormDialog-BRQ6GzsW.js";import{g,i,x}from"./mantine-6U0Cz9ir.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{K as u,k,rt as c}from"./app-CpvECMuF.js";import{t}from"./Loaded-DwQFLnIb.js";import{o,r as d,s}from"./fields-DqBdGhpy.js";import{n as p,t as m}from"./History-CuFBrxCu.js";import{t as h}from"./ReasonButton-CwO17zKH.js";import{t as l}from"./StatusTag-8fH-JQE9.js";import{o as _}from"./zone-CqnhIx5G.js";import{t as v}from"./client-BmQ09o8U.js";import{t as y}from"./problem-BDFS0JQ2.js";import{a,i as b,o as S,t as C}from"./links-Ci2Xag0P.js";import{r as w}from"./times-DTc_kG-b.js";import{n as T}from"./react-s72oHKh6.js";var E=r(`
    mutation CheckInFor($input: PresenceInput!) {
      result: reservationCheckIn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),D=r(`
    mutation ReturnFor($input: PresenceInput!) {
      result: reservationReturn(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),O=r(`
    mutation AnswerReportFor($input: PresenceInput!) {
      result: reservationAnswerReport(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),f=r(`
    mutation CheckOutFor($input: ReservationInput!) {
      result: reservationCheckOut(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),A=r(`
    mutation CancelFor($input: ReservationInput!) {
      result: reservationCancel(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),j=r(`
    mutation Release($input: ReservationReleaseInput!) {
      result: reservationRelease(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[y]),M={checkIn:e=>v.mutation(E,{input:e}),return:e=>v.mutation(D,{input:e}),answer:e=>v.mutation(O,{input:e}),checkOut:e=>v.mutation(f,{input:e}),cancel:e=>v.mutation(A,{input:e}),release:e=>v.mutation(j,{input:{...e,squatting:!1}}),squatting:e=>v.mutation(j,{input:{...e,squatting:!0}})},N={OFFERED:[`cancel`],PENDING:[`checkIn`,`cancel`],CHECKED_IN:[`checkOut`],AWAY:[`return`,`checkOut`]},P=T();function F({reservation:e,onChange:n}){let{id:r,user:u,status:t,deadline:o,assigned:d,seat:p}=e,m=function(e,n){let{status:g,deadline:i,endedAt:x,assigned:r,user:u}=e;return x||u?.id===n?[]:r?[`release`]:[...g===`CHECKED_IN`&&i?[`answer`]:[],...N[g]??[],`release`,`squatting`]}(e,c().id),v=S.due;return P.jsxs(i,{gap:`xs`,children:[P.jsxs(`div`,{children:[P.jsxs(x,{justify:`space-between`,gap:`xs`,style:{overflowWrap:`anywhere`},children:[P.jsx(C,{person:u}),P.jsxs(x,{gap:4,children:[d&&P.jsx(k,{tone:`plain`,children:S.assigned}),P.jsx(l,{status:t})]})]}),P.jsx(g,{size:`sm`,children:w(e,s(p))}),o&&P.jsx(g,{size:`sm`,c:`dimmed`,children:v[t]?.(_(Date.parse(o),s(p),Date.now()))})]}),m.length>0&&P.jsx(x,{gap:6,children:m.map(e=>P.jsx(h,{words:S.actions[e],subject:b(u),danger:e===`release`||e===`squatting`,send:n=>M[e]({id:r,reason:n}),onDone:n},r+e))})]})}var I=r(`
    query ReservationRecord($id: ID!, $language: Language!) {
      node(id: $id) {
        __typename
        ...RecordFields
        ...HistoryFields
      }
    }
  `,[d,p]);function L({id:g,onChange:x,onClose:r}){let k=u(I,{id:g,...o}),c=k.data?.node?.__typename===`Reservation`?k.data.node:void 0;function d(){k.reload(),x()}return P.jsx(n,{opened:!0,size:`xl`,title:c?a(c.seat):S.details,onClose:r,children:P.jsx(t,{load:k,children:()=>c&&P.jsxs(i,{children:[P.jsx(F,{reservation:c,onChange:d}),P.jsx(e,{}),P.jsx(m,{reservation:c})]})})})}export{F as n,L as t};