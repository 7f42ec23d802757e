import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,i,t}from"./mantine-ijULKXED.js";import{i as a,n}from"./react-s72oHKh6.js";import{n as s}from"./createReactComponent-BdWb-d2J.js";import{n as c,t as l}from"./Paged-BF630U_e.js";import{t as u}from"./DialogButton-BQDrpIct.js";import{n as d,t as f}from"./PersonSelect-Dzht4XJW.js";import{t as p}from"./Rows-COUe7LS2.js";import{t as m}from"./Picks-C0hKoIK-.js";import{n as h,r}from"./useRound-B7f3sB88.js";import{t as o}from"./Select-CdwH6WO-.js";import{t as v}from"./use-debounced-value-DR-voaHE.js";import{t as y}from"./client-C9Dy0IUr.js";import{U as b}from"./app-CbLGfey6.js";import{t as x}from"./ReasonDialog-CVOyMYcM.js";import{_ as g,i as C}from"./Timeline-2ohpRrNH.js";import{t as w}from"./text-Bj1-02rr.js";var T=e(a(),1),E=n(),D=s(`
  query TopicsToChoose($id: ID!, $text: String!) {
    round(id: $id) {
      topics(filter: { text: $text }) {
        nodes {
          id
          title
          placesLeft
        }
      }
    }
  }
`);function O({student:e,onClose:S}){let{round:_,refresh:i}=r(),[t,a]=T.useState(e),[n,s]=T.useState(),[c,l]=T.useState(``),[u]=v(c===n?.label?``:c,200),d=(b(D,{id:_.id,text:u}).data?.round?.topics.nodes??[]).filter(({id:e})=>e!==n?.value).map(({id:e,title:S,placesLeft:_})=>({value:e,label:`${S} · ${_>0?C.topic.left(_):C.topic.full}`})),p=w.students;return E.jsxs(x,{title:p.placeAnyone,intro:p.placeHint,submit:p.place,send:e=>y.mutation(g,{input:{topicId:n?.value??``,userId:t?.id??``,reason:e}}),onDone:i,onClose:S,children:[E.jsx(f,{label:p.student,required:!0,value:t,onChange:a}),E.jsx(o,{label:p.topic,placeholder:C.browse.searchHint,nothingFoundMessage:C.browse.noMatch.title,required:!0,searchable:!0,allowDeselect:!1,filter:({options:e})=>e,data:n?[n,...d]:d,value:n?.value??null,onSearchChange:l,onChange:(e,S)=>s(S??void 0)})]})}var k=s(`
  query Unplaced($id: ID!, $after: String) {
    round(id: $id) {
      unplaced(after: $after) {
        nodes {
          id
          username
          name
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`),A=w.students;function j(){let{round:e}=r(),[a,n]=T.useState(),s=c(k,{id:e.id},e=>e.round?.unplaced);return h(e,s.reload),E.jsxs(i,{gap:`xl`,children:[E.jsx(m,{userId:a?.id,children:E.jsx(f,{label:A.find,value:a,onChange:n})}),E.jsxs(i,{component:`section`,"aria-label":A.unplaced,children:[E.jsxs(S,{justify:`space-between`,children:[E.jsxs(`div`,{children:[E.jsx(t,{order:2,size:`h4`,children:A.unplaced}),E.jsx(_,{size:`sm`,c:`dimmed`,children:A.unplacedHint})]}),E.jsx(u,{name:A.placeAnyone,dialog:e=>E.jsx(O,{student:a,onClose:e})})]}),E.jsx(l,{pages:s,empty:E.jsx(_,{size:`sm`,children:A.noneUnplaced}),children:e=>E.jsx(p,{name:A.unplaced,children:e.map(e=>E.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,fz:`sm`,children:[d(e),E.jsx(u,{name:A.place,size:`xs`,flex:`none`,dialog:S=>E.jsx(O,{student:e,onClose:S})})]},e.id))})})]})]})}export{j as Students};