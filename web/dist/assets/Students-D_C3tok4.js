import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,i,t}from"./mantine-B65l3OkM.js";import{i as a,n}from"./react-s72oHKh6.js";import{n as s}from"./createReactComponent-Dg1ZXHEp.js";import{n as c,t as l}from"./Paged-DY4gYmMo.js";import{t as u}from"./DialogButton-DosVtdGi.js";import{n as d,t as m}from"./PersonSelect-BkhYGwS4.js";import{t as g}from"./Rows-CAAbnLJ7.js";import{f,i as h,p,x}from"./Timeline-CL177ynr.js";import{t as v}from"./Picks-DbcMrySP.js";import{t as y}from"./Select-BimdAjgn.js";import{t as b}from"./use-debounced-value-BHk2wZ6z.js";import{t as o}from"./client-zXoZXxp9.js";import{K as r}from"./app-C_WjyBV_.js";import{t as C}from"./ReasonDialog-Bwjj8xfj.js";import{t as w}from"./text-DekVUgUr.js";var T=e(a(),1),E=n(),D=s(`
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
`);function O({student:e,onClose:S}){let{round:_,refresh:i}=p(),[t,a]=T.useState(e),[n,s]=T.useState(),[c,l]=T.useState(``),[u]=b(c===n?.label?``:c,200),d=(r(D,{id:_.id,text:u}).data?.round?.topics.nodes??[]).filter(({id:e})=>e!==n?.value).map(({id:e,title:S,placesLeft:_})=>({value:e,label:`${S} · ${_>0?h.topic.left(_):h.topic.full}`})),g=w.students;return E.jsxs(C,{title:g.placeAnyone,intro:g.placeHint,submit:g.place,send:e=>o.mutation(x,{input:{topicId:n?.value??``,userId:t?.id??``,reason:e}}),onDone:i,onClose:S,children:[E.jsx(m,{label:g.student,required:!0,value:t,onChange:a}),E.jsx(y,{label:g.topic,placeholder:h.browse.searchHint,nothingFoundMessage:h.browse.noMatch.title,required:!0,searchable:!0,allowDeselect:!1,filter:({options:e})=>e,data:n?[n,...d]:d,value:n?.value??null,onSearchChange:l,onChange:(e,S)=>s(S??void 0)})]})}var k=s(`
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
`),A=w.students;function j(){let{round:e}=p(),[a,n]=T.useState(),s=c(k,{id:e.id},e=>e.round?.unplaced);return f(e,s.reload),E.jsxs(i,{gap:`xl`,children:[E.jsx(v,{userId:a?.id,children:E.jsx(m,{label:A.find,value:a,onChange:n})}),E.jsxs(i,{component:`section`,"aria-label":A.unplaced,children:[E.jsxs(S,{justify:`space-between`,children:[E.jsxs(`div`,{children:[E.jsx(t,{order:2,size:`h4`,children:A.unplaced}),E.jsx(_,{size:`sm`,c:`dimmed`,children:A.unplacedHint})]}),E.jsx(u,{name:A.placeAnyone,dialog:e=>E.jsx(O,{student:a,onClose:e})})]}),E.jsx(l,{pages:s,empty:E.jsx(_,{size:`sm`,children:A.noneUnplaced}),children:e=>E.jsx(g,{name:A.unplaced,children:e.map(e=>E.jsxs(S,{component:`li`,justify:`space-between`,wrap:`nowrap`,fz:`sm`,children:[d(e),E.jsx(u,{name:A.place,size:`xs`,flex:`none`,dialog:S=>E.jsx(O,{student:e,onClose:S})})]},e.id))})})]})]})}export{j as Students};