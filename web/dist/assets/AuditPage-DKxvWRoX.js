import{_}from"./mantine-B65l3OkM.js";import{n,s}from"./Desk-DhWfim8z.js";import{n as w}from"./createReactComponent-Dg1ZXHEp.js";import{n as u,t}from"./Paged-DY4gYmMo.js";import{n as p}from"./PersonSelect-BkhYGwS4.js";import{n as a}from"./places-1UegV07k.js";import{n as c,t as e}from"./useRecordFilter-WU49hv6F.js";import{i,n as d}from"./fields-JTm6wLhT.js";import{n as f,o,t as m}from"./links-CmoanPr3.js";import{t as h}from"./Records.module-B6pCzd8Y.js";import{t as g}from"./text-CTtxxH8l.js";import{l}from"./zone-O_ArIifi.js";import{t as v}from"./DataTable-DzWuAfrP.js";import{lt as y}from"./app-C_WjyBV_.js";import{t as b}from"./Loaded-LAvgMFzK.js";import{t as x}from"./Page-Cp0Hrybp.js";import{i as S,n as C,r,t as T}from"./text-CaCZHKwd.js";import{n as E}from"./react-s72oHKh6.js";var D=E(),O=w(`
    query AuditLog($filter: AuditFilter!, $after: String) {
      auditEntries(filter: $filter, first: 50, after: $after) {
        nodes {
          ...EntryFields
          room {
            ...PlacedRoomFields
          }
          seat {
            ...PlacedSeatFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,[C,i,d]);function k(){return D.jsx(x,{title:n.sections.audit,intro:T.intro,children:D.jsx(b,{load:a(),children:({buildings:_})=>D.jsx(A,{buildings:_})})})}function A({buildings:w}){let a=e(w),i=u(O,{filter:a.input},_=>_.auditEntries);return D.jsxs(D.Fragment,{children:[D.jsx(c,{filter:a}),D.jsx(t,{pages:i,empty:D.jsx(y,{icon:s,title:T.none,hint:T.noneHint}),children:s=>D.jsx(v,{name:n.sections.audit,rows:s,columns:[{name:T.action,cell:_=>D.jsx(j,{entry:_})},{name:o.time,cell:({at:n,room:s})=>D.jsx(_,{span:!0,inherit:!0,textWrap:`nowrap`,children:l(n,s?.building.timeZone??a.zone)})},{name:g.person,cell:({user:_})=>_&&D.jsx(m,{person:_})},{name:T.place,cell:({seat:_,room:n})=>_?D.jsx(f,{seat:_}):n?.name},{name:T.actor,cell:({actor:_})=>_?p(_):T.nobody}]})})]})}function j({entry:n}){let s=S(n);return D.jsxs(D.Fragment,{children:[D.jsx(_,{size:`sm`,fw:550,children:r(n)}),n.reason&&D.jsx(_,{size:`sm`,maw:320,className:h.words,children:n.reason}),s&&D.jsxs(_,{component:`details`,size:`xs`,c:`dimmed`,maw:320,children:[D.jsx(`summary`,{children:T.values}),s]})]})}export{k as AuditPage};