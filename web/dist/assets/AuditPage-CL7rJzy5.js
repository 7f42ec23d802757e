import{_}from"./mantine-ijULKXED.js";import{n,s}from"./Desk-D9b831Sc.js";import{n as w}from"./createReactComponent-BdWb-d2J.js";import{n as a,t}from"./Paged-BF630U_e.js";import{n as p}from"./PersonSelect-Dzht4XJW.js";import{i}from"./places-CoHg_z-f.js";import{n as c,t as l}from"./useRecordFilter-pTMorEX3.js";import{i as u,n as e}from"./fields-CmgERD6X.js";import{n as f,o,t as m}from"./links-DFyPdlIs.js";import{t as h}from"./Records.module-B6pCzd8Y.js";import{t as g}from"./text-LdGw7z9e.js";import{d}from"./zone-CqgXc7RF.js";import{t as v}from"./DataTable-CZF1gOaj.js";import{t as y}from"./Empty-CLIPNKgS.js";import{t as b}from"./Loaded-D1D1jFuu.js";import{t as x}from"./Page-CGnLpeN-.js";import{i as S,n as C,r,t as T}from"./text-B2HVf7HZ.js";import{n as E}from"./react-s72oHKh6.js";var D=E(),O=w(`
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
  `,[C,u,e]);function k(){return D.jsx(x,{title:n.sections.audit,intro:T.intro,children:D.jsx(b,{load:i(),children:({buildings:_})=>D.jsx(A,{buildings:_})})})}function A({buildings:w}){let i=l(w),u=a(O,{filter:i.input},_=>_.auditEntries);return D.jsxs(D.Fragment,{children:[D.jsx(c,{filter:i}),D.jsx(t,{pages:u,empty:D.jsx(y,{icon:s,title:T.none,hint:T.noneHint}),children:s=>D.jsx(v,{name:n.sections.audit,rows:s,columns:[{name:T.action,cell:_=>D.jsx(j,{entry:_})},{name:o.time,cell:({at:n,room:s})=>D.jsx(_,{span:!0,inherit:!0,textWrap:`nowrap`,children:d(n,s?.building.timeZone??i.zone)})},{name:g.person,cell:({user:_})=>_&&D.jsx(m,{person:_})},{name:T.place,cell:({seat:_,room:n})=>_?D.jsx(f,{seat:_}):n?.name},{name:T.actor,cell:({actor:_})=>_?p(_):T.nobody}]})})]})}function j({entry:n}){let s=S(n);return D.jsxs(D.Fragment,{children:[D.jsx(_,{size:`sm`,fw:550,children:r(n)}),n.reason&&D.jsx(_,{size:`sm`,maw:320,className:h.words,children:n.reason}),s&&D.jsxs(_,{component:`details`,size:`xs`,c:`dimmed`,maw:320,children:[D.jsx(`summary`,{children:T.values}),s]})]})}export{k as AuditPage};