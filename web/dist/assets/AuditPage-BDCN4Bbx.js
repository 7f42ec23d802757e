import{g}from"./mantine-6U0Cz9ir.js";import{n,o}from"./Desk-BdGNyjNV.js";import{n as d,r}from"./createReactComponent-DAFWPg2Z.js";import{n as a,t}from"./Paged-qhwrILgu.js";import{n as s}from"./PersonSelect-BiLGlKXX.js";import{n as c}from"./places-lIjCWce7.js";import{n as _,t as u}from"./useRecordFilter-CNHaZa7W.js";import{i,n as f}from"./fields-DqBdGhpy.js";import{n as p,o as m,t as h}from"./links-Ci2Xag0P.js";import{n as e}from"./TimeInput-DniF5KSP.js";import{l}from"./zone-CqnhIx5G.js";import{t as v}from"./DataTable-BBCBEhCA.js";import{ot as y}from"./app-CpvECMuF.js";import{t as b}from"./Loaded-DwQFLnIb.js";import{t as x}from"./Page-C77MJ_ee.js";import{i as S,n as C,r as w,t as T}from"./text-C0lspLqI.js";import{n as E}from"./react-s72oHKh6.js";var D=E(),O=r(`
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
  `,[C,i,f]);function k(){return D.jsx(x,{title:n.sections.audit,intro:T.intro,children:D.jsx(b,{load:c(),children:({buildings:g})=>D.jsx(A,{buildings:g})})})}function A({buildings:r}){let c=u(r),i=a(O,{filter:c.input},g=>g.auditEntries);return D.jsxs(D.Fragment,{children:[D.jsx(_,{filter:c}),D.jsx(t,{pages:i,empty:D.jsx(y,{icon:o,title:T.none,hint:T.noneHint}),children:o=>D.jsx(v,{name:n.sections.audit,rows:o,columns:[{name:T.action,cell:g=>D.jsx(j,{entry:g})},{name:m.time,cell:({at:n,room:o})=>D.jsx(g,{span:!0,inherit:!0,textWrap:`nowrap`,children:l(n,o?.building.timeZone??c.zone)})},{name:d.person,cell:({user:g})=>g&&D.jsx(h,{person:g})},{name:T.place,cell:({seat:g,room:n})=>g?D.jsx(p,{seat:g}):n?.name},{name:T.actor,cell:({actor:g})=>g?s(g):T.nobody}]})})]})}function j({entry:n}){let o=S(n);return D.jsxs(D.Fragment,{children:[D.jsx(g,{size:`sm`,fw:550,children:w(n)}),n.reason&&D.jsx(g,{size:`sm`,maw:320,className:e.words,children:n.reason}),o&&D.jsxs(g,{component:`details`,size:`xs`,c:`dimmed`,maw:320,children:[D.jsx(`summary`,{children:T.values}),o]})]})}export{k as AuditPage};