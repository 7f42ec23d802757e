import{S,r,ut as l}from"./mantine-ijULKXED.js";import{t}from"./use-debounced-value-DR-voaHE.js";import{t as i}from"./use-input-state-BU73Dgv2.js";import{t as a}from"./IconSearch-DG8EuUFp.js";import{t as o}from"./IconUserSearch-CFFywDzM.js";import{p}from"./vendor-CheDZE5E.js";import{t as c}from"./roles-DRmgDnSw.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{n as u,t as d}from"./Paged-BF630U_e.js";import{n as f}from"./Desk-D9b831Sc.js";import{t as s}from"./fields-CmgERD6X.js";import{t as m}from"./links-DFyPdlIs.js";import{t as h}from"./text-DLi_knbf.js";import{t as g}from"./text-LdGw7z9e.js";import{t as _}from"./DataTable-CZF1gOaj.js";import{t as v}from"./Empty-CLIPNKgS.js";import{t as y}from"./Page-CGnLpeN-.js";import{k as b}from"./app-CbLGfey6.js";import{t as x}from"./text-BQIAbELj.js";import{n as e}from"./react-s72oHKh6.js";var C=e(),w=n(`
    query PeopleSearch($text: String!, $after: String) {
      users(filter: { text: $text }, after: $after) {
        nodes {
          ...PersonFields
          email
          role
          active
          standing {
            strikes
            credit
            blocked
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,[s]);function T(){let[n,s]=p(),[e,T]=i(n.get(`q`)??``),[E]=t(e.trim(),200);l(()=>s(E?{q:E}:{},{replace:!0}),[E]);let D=u(w,{text:E},S=>S.users);return C.jsxs(y,{title:f.sections.people,intro:x.intro,children:[C.jsx(r,{type:`search`,size:`md`,"aria-label":x.search,placeholder:g.findPerson,leftSection:C.jsx(a,{size:18}),value:e,onChange:T}),C.jsx(d,{pages:D,empty:C.jsx(v,{icon:o,title:g.nobodyFound,hint:x.noneHint}),children:r=>C.jsx(_,{name:f.sections.people,rows:r,columns:[{name:g.person,cell:S=>C.jsx(m,{person:S})},{name:x.email,cell:({email:S})=>S},{name:x.role,cell:({role:S})=>c[S]},{name:x.standing,cell:({active:r,standing:{strikes:l,credit:t,blocked:i}})=>C.jsxs(S,{gap:6,children:[h.mine.summary(l,t),i&&C.jsx(b,{tone:`bad`,children:h.mine.blocked}),!r&&C.jsx(b,{tone:`plain`,children:x.inactive})]})}]})})]})}export{T as PeoplePage};