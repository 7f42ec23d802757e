import{r,st as i,x}from"./mantine-6U0Cz9ir.js";import{r as e}from"./PersonSelect-BiLGlKXX.js";import{t}from"./use-input-state-BU73Dgv2.js";import{t as a}from"./IconSearch-Z40ICxRu.js";import{t as o}from"./IconUserSearch-DxtCxnaZ.js";import{p}from"./vendor-DXIPC2pR.js";import{t as c}from"./roles-ByHJb1YP.js";import{n,r as u}from"./createReactComponent-DAFWPg2Z.js";import{n as d,t as f}from"./Paged-qhwrILgu.js";import{n as s}from"./Desk-BdGNyjNV.js";import{t as m}from"./fields-DqBdGhpy.js";import{t as h}from"./links-Ci2Xag0P.js";import{t as g}from"./text-BIqZ7X10.js";import{t as _}from"./DataTable-BBCBEhCA.js";import{k as v,ot as y}from"./app-CpvECMuF.js";import{t as b}from"./Page-C77MJ_ee.js";import{t as l}from"./text-CUMbKDiG.js";import{n as S}from"./react-s72oHKh6.js";var C=S(),w=u(`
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
  `,[m]);function T(){let[u,m]=p(),[S,T]=t(u.get(`q`)??``),[E]=e(S.trim(),200);i(()=>m(E?{q:E}:{},{replace:!0}),[E]);let D=d(w,{text:E},r=>r.users);return C.jsxs(b,{title:s.sections.people,intro:l.intro,children:[C.jsx(r,{type:`search`,size:`md`,"aria-label":l.search,placeholder:n.findPerson,leftSection:C.jsx(a,{size:18}),value:S,onChange:T}),C.jsx(f,{pages:D,empty:C.jsx(y,{icon:o,title:n.nobodyFound,hint:l.noneHint}),children:r=>C.jsx(_,{name:s.sections.people,rows:r,columns:[{name:n.person,cell:r=>C.jsx(h,{person:r})},{name:l.email,cell:({email:r})=>r},{name:l.role,cell:({role:r})=>c[r]},{name:l.standing,cell:({active:r,standing:{strikes:i,credit:e,blocked:t}})=>C.jsxs(x,{gap:6,children:[g.mine.summary(i,e),t&&C.jsx(v,{tone:`bad`,children:g.mine.blocked}),!r&&C.jsx(v,{tone:`plain`,children:l.inactive})]})}]})})]})}export{T as PeoplePage};