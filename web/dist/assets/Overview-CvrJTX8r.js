import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,a as r,i,t as a,ut as C}from"./mantine-B65l3OkM.js";import{m}from"./vendor-DXIPC2pR.js";import{t}from"./client-zXoZXxp9.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{t as x}from"./DeleteButton-BTVB1CGg.js";import{t as d}from"./DialogButton-DosVtdGi.js";import{t as f}from"./FormDialog-BgckRvE2.js";import{t as b}from"./Card-B5pNUAAq.js";import{t as s}from"./Loaded-LAvgMFzK.js";import{D,E,h,i as v,m as y,p,u,w}from"./Timeline-CL177ynr.js";import{o}from"./RoundPage-RoD07J89.js";import{t as c}from"./SimpleGrid-Cj7FIB1q.js";import{i as T,n as g}from"./react-s72oHKh6.js";import{i as l}from"./duration-B7FNnkwj.js";import{t as O}from"./text-DekVUgUr.js";import{t as k}from"./RoundDialog-DfIChMMT.js";var A=e(T(),1),j=g(),M=n(`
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
`),N=O.allocation;function P(){let{round:e}=p(),S=y(M,function(e,S){let[_,r]=A.useState(e),i=A.useRef(e),[a,m]=function(e,S){let _=C(e),r=A.useRef(null),i=A.useRef(null),a=A.useRef(!0),m=A.useRef(S),t=A.useRef(-1),n=()=>{window.clearTimeout(t.current),t.current=-1,a.current=!0,r.current=null,i.current=null},x=A.useCallback((...e)=>{r.current=e,i.current=e,a.current=!1;try{_(...e)}catch(e){throw a.current=!0,e}},[_]),d=A.useCallback(()=>{r.current&&r.current!==i.current?(x(...r.current),t.current=window.setTimeout(d,m.current)):a.current=!0},[x]),f=A.useCallback((...e)=>{a.current?(x(...e),t.current=window.setTimeout(d,m.current)):r.current=e},[x,d]);return A.useEffect(()=>{m.current=S},[S]),[f,n]}(r,S);return A.useEffect(()=>{e!==i.current&&(i.current=e,a(e))},[a,e]),A.useEffect(()=>m,[]),_}(e,3*l));return j.jsxs(i,{component:`section`,"aria-label":N.title,children:[j.jsxs(`div`,{children:[j.jsx(a,{order:2,size:`h4`,children:N.title}),j.jsx(_,{size:`sm`,c:`dimmed`,children:e.phase===`PUBLISHING`?N.ready:N.notNow})]}),j.jsx(s,{load:S,children:e=>j.jsx(c,{cols:{base:1,md:3},children:e.round?.preview?.map(e=>j.jsx(F,{preview:e},e.method))})})]})}function F({preview:{method:e,placed:a,unplaced:C,rankSum:m,byRank:n,digest:x}}){let{round:s,refresh:E}=p(),[h=0,y=0,u=0]=n,w={first:h,second:y,third:u,lower:a-h-y-u,unplaced:C},c=v.methods[e];return j.jsxs(b,{title:c,children:[j.jsxs(`dl`,{className:o.figures,children:[j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.placed}),j.jsx(`dd`,{children:`${a} / ${a+C}`})]}),j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.meanRank}),j.jsx(`dd`,{children:a?(m/a).toFixed(2):`–`})]})]}),j.jsx(i,{gap:4,children:[`first`,`second`,`third`,`lower`,`unplaced`].map(e=>j.jsxs(S,{gap:`xs`,wrap:`nowrap`,fz:`sm`,children:[j.jsx(_,{inherit:!0,w:104,children:N.shares[e]}),j.jsx(r,{"aria-hidden":!0,flex:1,color:e===`unplaced`?`danger`:void 0,value:100*w[e]/Math.max(1,a+C)}),j.jsx(_,{inherit:!0,w:40,ta:`end`,children:w[e]})]},e))}),j.jsx(_,{size:`sm`,mih:{md:124},children:N.methods[e]}),j.jsx(d,{name:N.publish,variant:e===`STABLE`?`filled`:`default`,disabled:s.phase!==`PUBLISHING`,dialog:S=>j.jsx(f,{title:N.question(c),intro:N.publishHint(a,C),submit:N.publish,send:()=>t.mutation(D,{input:{id:s.id,method:e,digest:x}}),onDone:E,onClose:S})})]})}var I=n(`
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
`);function L(){let{round:e,refresh:_}=p(),{id:r}=e,a=y(I,e),C=O.overview,n=u(e)?[`supervisors`,`topics`,`places`,`listed`,`confirmed`]:[`supervisors`,`topics`,`places`,`pending`,`confirmed`,`unplaced`];return j.jsx(s,{load:a,children:({round:a})=>j.jsxs(i,{gap:`lg`,children:[j.jsx(b,{title:C.title,hint:e.method?C.published(v.methods[e.method]):void 0,actions:j.jsxs(j.Fragment,{children:[j.jsx(R,{}),j.jsx(d,{name:O.settings.title,dialog:S=>j.jsx(k,{round:{...e,eligibility:a?.eligibility??null},onDone:_,onClose:S})})]}),children:j.jsx(`dl`,{className:o.figures,children:n.map(e=>j.jsxs(`div`,{children:[j.jsx(`dt`,{children:C.figures[e]}),j.jsx(`dd`,{children:a?.tally?.[e]})]},e))})}),u(e)&&!!a?.tally?.listed&&j.jsx(P,{}),j.jsx(S,{children:j.jsx(x,{name:C.delete,question:C.deleteQuestion(e.name),hint:C.deleteHint,send:()=>t.mutation(E,{input:{id:r}}),onDone:()=>m(`/topics`)})})]})})}function R(){let{round:e,refresh:S}=p(),_=h[h.findIndex(S=>S.phase===e.phase)+1]?.phase;if(!_)return null;let{name:r,intro:i}=O.advance[_];return j.jsx(d,{name:r,dialog:a=>j.jsx(f,{title:r,intro:i,submit:r,send:()=>t.mutation(w,{input:{id:e.id,phase:_}}),onDone:S,onClose:a})},_)}export{L as Overview};