import{S,ct as l,r}from"./mantine-B65l3OkM.js";import{t}from"./use-debounced-value-BHk2wZ6z.js";import{t as i}from"./use-input-state-BU73Dgv2.js";import{t as a}from"./IconSearch-CBrkr4CW.js";import{t as o}from"./IconUserSearch-BT8QCF9e.js";import{p}from"./vendor-DXIPC2pR.js";import{t as c}from"./roles-B_9sWKuF.js";import{n}from"./createReactComponent-CwAXsjV6.js";import{n as u,t as d}from"./Paged-CSb-UA-g.js";import{n as f}from"./Desk-Bsu3WgjP.js";import{t as s}from"./fields-DDWlLyfN.js";import{t as m}from"./links-sJVXwoFp.js";import{t as h}from"./text-BjgdeHh9.js";import{t as g}from"./text-C7474LIx.js";import{t as _}from"./DataTable-DzWuAfrP.js";import{k as v,ot as y}from"./app-DbxJKbOb.js";import{t as b}from"./Page-DMKjAu-n.js";import{t as x}from"./text-GYz3t0WL.js";import{n as e}from"./react-s72oHKh6.js";var C=e(),w=n(`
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