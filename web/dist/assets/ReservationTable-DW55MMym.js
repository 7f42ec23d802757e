import{a}from"./rolldown-runtime-3_BB9ymo.js";import{u}from"./mantine-6U0Cz9ir.js";import{n,s}from"./Desk-BdGNyjNV.js";import{i,n as e}from"./react-s72oHKh6.js";import{n as g,r}from"./createReactComponent-DAFWPg2Z.js";import{n as c,t}from"./Paged-qhwrILgu.js";import{t as l}from"./StatusTag-8fH-JQE9.js";import{t as d}from"./DataTable-BBCBEhCA.js";import{ot as f}from"./app-CpvECMuF.js";import{r as p,s as m}from"./fields-DqBdGhpy.js";import{n as h,o,t as _}from"./links-Ci2Xag0P.js";import{t as v}from"./ReservationDialog-Ch-aEt8G.js";import{r as y}from"./times-DTc_kG-b.js";var b=a(i(),1),x=e(),S=r(`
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
  `,[p]);function C({filter:a,ofOnePerson:i,onChange:e}){let r=c(S,{filter:a},a=>a.reservations),[p,C]=b.useState(),w={name:g.person,cell:({user:a})=>x.jsx(_,{person:a})},T=[{name:o.time,cell:a=>y(a,m(a.seat))},...i?[]:[w],{name:o.seat,cell:({seat:a})=>x.jsx(h,{seat:a})},{name:o.status,cell:({status:a})=>x.jsx(l,{status:a})},{name:o.details,align:`end`,cell:({id:a})=>x.jsx(u,{variant:`default`,size:`compact-sm`,onClick:()=>C(a),children:o.open})}];return x.jsxs(x.Fragment,{children:[x.jsx(t,{pages:r,empty:x.jsx(f,{icon:s,title:o.none,hint:i?o.neverReserved:o.noneHint}),children:a=>x.jsx(d,{name:n.sections.reservations,columns:T,rows:a})}),p&&x.jsx(v,{id:p,onChange:function(){r.reload(),e?.()},onClose:()=>C(void 0)})]})}export{C as t};