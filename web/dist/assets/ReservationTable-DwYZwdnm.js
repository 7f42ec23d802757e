import{a}from"./rolldown-runtime-3_BB9ymo.js";import{d}from"./mantine-B65l3OkM.js";import{c,n}from"./Desk-DhWfim8z.js";import{i,n as e}from"./react-s72oHKh6.js";import{n as g}from"./createReactComponent-Dg1ZXHEp.js";import{n as m,t}from"./Paged-DY4gYmMo.js";import{t as l}from"./StatusTag-Cp2k5T5G.js";import{t as u}from"./text-CTtxxH8l.js";import{t as p}from"./DataTable-DzWuAfrP.js";import{lt as f}from"./app-C_WjyBV_.js";import{r,s}from"./fields-JTm6wLhT.js";import{n as h,o,t as _}from"./links-CmoanPr3.js";import{t as v}from"./ReservationDialog-D_79ZbLi.js";import{r as y}from"./times-CUex_nXG.js";var b=a(i(),1),x=e(),S=g(`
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
  `,[r]);function C({filter:a,ofOnePerson:i,onChange:e}){let g=m(S,{filter:a},a=>a.reservations),[r,C]=b.useState(),w={name:u.person,cell:({user:a})=>x.jsx(_,{person:a})},T=[{name:o.time,cell:a=>y(a,s(a.seat))},...i?[]:[w],{name:o.seat,cell:({seat:a})=>x.jsx(h,{seat:a})},{name:o.status,cell:({status:a})=>x.jsx(l,{status:a})},{name:o.details,align:`end`,cell:({id:a})=>x.jsx(d,{variant:`default`,size:`compact-sm`,onClick:()=>C(a),children:o.open})}];return x.jsxs(x.Fragment,{children:[x.jsx(t,{pages:g,empty:x.jsx(f,{icon:c,title:o.none,hint:i?o.neverReserved:o.noneHint}),children:a=>x.jsx(p,{name:n.sections.reservations,columns:T,rows:a})}),r&&x.jsx(v,{id:r,onChange:function(){g.reload(),e?.()},onClose:()=>C(void 0)})]})}export{C as t};