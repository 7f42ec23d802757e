import{a}from"./rolldown-runtime-3_BB9ymo.js";import{d}from"./mantine-ijULKXED.js";import{c,n}from"./Desk-D9b831Sc.js";import{i,n as e}from"./react-s72oHKh6.js";import{n as _}from"./createReactComponent-BdWb-d2J.js";import{n as h,t}from"./Paged-BF630U_e.js";import{t as l}from"./StatusTag-65Rx04tB.js";import{t as m}from"./text-LdGw7z9e.js";import{u}from"./zone-CqgXc7RF.js";import{t as f}from"./DataTable-CZF1gOaj.js";import{t as p}from"./Empty-CLIPNKgS.js";import{r,s}from"./fields-CmgERD6X.js";import{n as g,o,t as v}from"./links-DFyPdlIs.js";import{t as y}from"./ReservationDialog-pBTazTqH.js";var b=a(i(),1),x=e(),S=_(`
    query ReservationSearch($filter: ReservationFilter!, $after: String) {
      reservations(filter: $filter, after: $after) {
        nodes {
          ...RecordFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,[r]);function C({filter:a,ofOnePerson:i,onChange:e}){let _=h(S,{filter:a},a=>a.reservations),[r,C]=b.useState(),w={name:m.person,cell:({user:a})=>x.jsx(v,{person:a})},T=[{name:o.time,cell:a=>u(a,s(a.seat))},...i?[]:[w],{name:o.seat,cell:({seat:a})=>x.jsx(g,{seat:a})},{name:o.status,cell:({status:a})=>x.jsx(l,{status:a})},{name:o.details,align:`end`,cell:({id:a})=>x.jsx(d,{variant:`default`,size:`compact-sm`,onClick:()=>C(a),children:o.open})}];return x.jsxs(x.Fragment,{children:[x.jsx(t,{pages:_,empty:x.jsx(p,{icon:c,title:o.none,hint:i?o.neverReserved:o.noneHint}),children:a=>x.jsx(f,{name:n.sections.reservations,columns:T,rows:a})}),r&&x.jsx(y,{id:r,onChange:function(){_.reload(),e?.()},onClose:()=>C(void 0)})]})}export{C as t};