import{S,ct as l,r}from"./mantine-B65l3OkM.js";import{t}from"./use-debounced-value-BHk2wZ6z.js";import{t as i}from"./use-input-state-BU73Dgv2.js";import{t as a}from"./IconSearch-CQ850D79.js";import{t as o}from"./IconUserSearch-B6-aPFAR.js";import{p}from"./vendor-DXIPC2pR.js";import{t as c}from"./roles-DeUuui1z.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{n as u,t as d}from"./Paged-DY4gYmMo.js";import{n as f}from"./Desk-DhWfim8z.js";import{t as s}from"./fields-JTm6wLhT.js";import{t as m}from"./links-CmoanPr3.js";import{t as h}from"./text-CQTUa-m7.js";import{t as g}from"./text-CTtxxH8l.js";import{t as _}from"./DataTable-DzWuAfrP.js";import{k as v,lt as y}from"./app-C_WjyBV_.js";import{t as b}from"./Page-Cp0Hrybp.js";import{t as x}from"./text-D4y801u8.js";import{n as e}from"./react-s72oHKh6.js";var C=e(),w=n(`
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
  `,[s]);function T(){let[n,s]=p(),[e,T]=i(n.get(`q`)??``),[E]=t(e.trim(),200);l(()=>s(E?{q:E}:{},{replace:!0}),[E]);let D=u(w,{text:E},S=>S.users);return C.jsxs(b,{title:f.sections.people,intro:x.intro,children:[C.jsx(r,{type:`search`,size:`md`,"aria-label":x.search,placeholder:g.findPerson,leftSection:C.jsx(a,{size:18}),value:e,onChange:T}),C.jsx(d,{pages:D,empty:C.jsx(y,{icon:o,title:g.nobodyFound,hint:x.noneHint}),children:l=>C.jsx(_,{name:f.sections.people,rows:l,columns:[{name:g.person,cell:S=>C.jsx(m,{person:S})},{name:x.email,cell:({email:S})=>S},{name:x.role,cell:({role:S})=>c[S]},{name:x.standing,cell:({active:l,standing:{strikes:r,credit:t,blocked:i}})=>C.jsxs(S,{gap:6,children:[h.mine.summary(r,t),i&&C.jsx(v,{tone:`bad`,children:h.mine.blocked}),!l&&C.jsx(v,{tone:`plain`,children:x.inactive})]})}]})})]})}export{T as PeoplePage};