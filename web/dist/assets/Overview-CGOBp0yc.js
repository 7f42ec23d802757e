import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,a,ft as h,i,t}from"./mantine-ijULKXED.js";import{m}from"./vendor-CheDZE5E.js";import{t as c}from"./client-C9Dy0IUr.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t as u}from"./DeleteButton-DcoXYHMe.js";import{t as v}from"./DialogButton-BQDrpIct.js";import{t as f}from"./FormDialog-CxNVk1QC.js";import{t as p}from"./Card-DYqoU4ZY.js";import{t as s}from"./Loaded-D1D1jFuu.js";import{C,S as g,b,d,i as y,l}from"./Timeline-2ohpRrNH.js";import{o}from"./RoundPage-DiPh2HU7.js";import{i as x,r}from"./useRound-B7f3sB88.js";import{t as w}from"./SimpleGrid-BuXe5Fj9.js";import{i as T,n as E}from"./react-s72oHKh6.js";import{i as D}from"./duration-B7FNnkwj.js";import{t as O}from"./text-Bj1-02rr.js";import{t as k}from"./RoundDialog-BAamZ-86.js";var A=e(T(),1),j=E(),M=n(`
  query AllocationPreview($id: ID!) {
    round(id: $id) {
      preview {
        method
        placed
        unplaced
        rankSum
        byRank
        digest
      }
    }
  }
`),N=O.allocation;function P(){let{round:e}=r(),S=x(M,function(e,S){let[_,a]=A.useState(()=>e),i=A.useRef(e),[t,m]=function(e,S){let _=h(e),a=A.useRef(null),i=A.useRef(null),t=A.useRef(!0),m=A.useRef(S),c=A.useRef(-1),n=()=>{window.clearTimeout(c.current),c.current=-1,t.current=!0,a.current=null,i.current=null},u=A.useCallback((...e)=>{a.current=e,i.current=e,t.current=!1;try{_(...e)}catch(e){throw t.current=!0,e}},[_]),v=A.useCallback(()=>{a.current&&a.current!==i.current?(u(...a.current),c.current=window.setTimeout(v,m.current)):t.current=!0},[u]),f=A.useCallback((...e)=>{t.current?(u(...e),c.current=window.setTimeout(v,m.current)):a.current=e},[u,v]);return A.useEffect(()=>{m.current=S},[S]),[f,n]}(e=>a(()=>e),S);return A.useEffect(()=>{Object.is(e,i.current)||(i.current=e,t(e))},[t,e]),A.useEffect(()=>m,[]),_}(e,3*D));return j.jsxs(i,{component:`section`,"aria-label":N.title,children:[j.jsxs(`div`,{children:[j.jsx(t,{order:2,size:`h4`,children:N.title}),j.jsx(_,{size:`sm`,c:`dimmed`,children:e.phase===`PUBLISHING`?N.ready:N.notNow})]}),j.jsx(s,{load:S,children:e=>j.jsx(w,{cols:{base:1,md:3},children:e.round?.preview?.map(e=>j.jsx(F,{preview:e},e.method))})})]})}function F({preview:{method:e,placed:h,unplaced:t,rankSum:m,byRank:n,digest:u}}){let{round:s,refresh:g}=r(),[b=0,d=0,l=0]=n,x={first:b,second:d,third:l,lower:h-b-d-l,unplaced:t},w=y.methods[e];return j.jsxs(p,{title:w,children:[j.jsxs(`dl`,{className:o.figures,children:[j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.placed}),j.jsx(`dd`,{children:`${h} / ${h+t}`})]}),j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.meanRank}),j.jsx(`dd`,{children:h?(m/h).toFixed(2):`–`})]})]}),j.jsx(i,{gap:4,children:[`first`,`second`,`third`,`lower`,`unplaced`].map(e=>j.jsxs(S,{gap:`xs`,wrap:`nowrap`,fz:`sm`,children:[j.jsx(_,{inherit:!0,w:104,children:N.shares[e]}),j.jsx(a,{"aria-hidden":!0,flex:1,color:e===`unplaced`?`danger`:void 0,value:100*x[e]/Math.max(1,h+t)}),j.jsx(_,{inherit:!0,w:40,ta:`end`,children:x[e]})]},e))}),j.jsx(_,{size:`sm`,mih:{md:124},children:N.methods[e]}),j.jsx(v,{name:N.publish,variant:e===`STABLE`?`filled`:`default`,disabled:s.phase!==`PUBLISHING`,dialog:S=>j.jsx(f,{title:N.question(w),intro:N.publishHint(h,t),submit:N.publish,send:()=>c.mutation(C,{input:{id:s.id,method:e,digest:u}}),onDone:g,onClose:S})})]})}var I=n(`
  query RoundOverview($id: ID!) {
    round(id: $id) {
      eligibility
      tally {
        supervisors
        topics
        places
        listed
        pending
        confirmed
        unplaced
      }
    }
  }
`);function L(){let{round:e,refresh:_}=r(),{id:a}=e,h=x(I,e),t=O.overview,n=l(e)?[`supervisors`,`topics`,`places`,`listed`,`confirmed`]:[`supervisors`,`topics`,`places`,`pending`,`confirmed`,`unplaced`];return j.jsx(s,{load:h,children:({round:h})=>j.jsxs(i,{gap:`lg`,children:[j.jsx(p,{title:t.title,hint:e.method?t.published(y.methods[e.method]):void 0,actions:j.jsxs(j.Fragment,{children:[j.jsx(R,{}),j.jsx(v,{name:O.settings.title,dialog:S=>j.jsx(k,{round:{...e,eligibility:h?.eligibility??null},onDone:_,onClose:S})})]}),children:j.jsx(`dl`,{className:o.figures,children:n.map(e=>j.jsxs(`div`,{children:[j.jsx(`dt`,{children:t.figures[e]}),j.jsx(`dd`,{children:h?.tally?.[e]})]},e))})}),l(e)&&!!h?.tally?.listed&&j.jsx(P,{}),j.jsx(S,{children:j.jsx(u,{name:t.delete,question:t.deleteQuestion(e.name),hint:t.deleteHint,send:()=>c.mutation(g,{input:{id:a}}),onDone:()=>m(`/topics`)})})]})})}function R(){let{round:e,refresh:S}=r(),_=d[d.findIndex(S=>S.phase===e.phase)+1]?.phase;if(!_)return null;let{name:a,intro:h}=O.advance[_];return j.jsx(v,{name:a,dialog:i=>j.jsx(f,{title:a,intro:h,submit:a,send:()=>c.mutation(b,{input:{id:e.id,phase:_}}),onDone:S,onClose:i})},_)}export{L as Overview};