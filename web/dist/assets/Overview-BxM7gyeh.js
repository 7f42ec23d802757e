import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,a as h,i,t as a,ut as x}from"./mantine-B65l3OkM.js";import{m}from"./vendor-DXIPC2pR.js";import{t}from"./client-OShxg6Qr.js";import{n}from"./createReactComponent-CwAXsjV6.js";import{t as u}from"./DeleteButton-DYekLec-.js";import{t as v}from"./DialogButton-DosVtdGi.js";import{t as f}from"./FormDialog-CtvPPksV.js";import{t as p}from"./Card-B5pNUAAq.js";import{t as s}from"./Loaded-B40aIFMd.js";import{C,S as g,b,d,i as y,l}from"./Timeline-D6OTqwJs.js";import{o}from"./RoundPage-DV1o0ZYK.js";import{i as c,r}from"./useRound-CKa1n1nG.js";import{t as w}from"./SimpleGrid-Cj7FIB1q.js";import{i as T,n as E}from"./react-s72oHKh6.js";import{i as D}from"./duration-B7FNnkwj.js";import{t as O}from"./text-8aEiPRiK.js";import{t as k}from"./RoundDialog-CwZ04TIj.js";var A=e(T(),1),j=E(),M=n(`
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
`),N=O.allocation;function P(){let{round:e}=r(),S=c(M,function(e,S){let[_,h]=A.useState(e),i=A.useRef(e),[a,m]=function(e,S){let _=x(e),h=A.useRef(null),i=A.useRef(null),a=A.useRef(!0),m=A.useRef(S),t=A.useRef(-1),n=()=>{window.clearTimeout(t.current),t.current=-1,a.current=!0,h.current=null,i.current=null},u=A.useCallback((...e)=>{h.current=e,i.current=e,a.current=!1;try{_(...e)}catch(e){throw a.current=!0,e}},[_]),v=A.useCallback(()=>{h.current&&h.current!==i.current?(u(...h.current),t.current=window.setTimeout(v,m.current)):a.current=!0},[u]),f=A.useCallback((...e)=>{a.current?(u(...e),t.current=window.setTimeout(v,m.current)):h.current=e},[u,v]);return A.useEffect(()=>{m.current=S},[S]),[f,n]}(h,S);return A.useEffect(()=>{e!==i.current&&(i.current=e,a(e))},[a,e]),A.useEffect(()=>m,[]),_}(e,3*D));return j.jsxs(i,{component:`section`,"aria-label":N.title,children:[j.jsxs(`div`,{children:[j.jsx(a,{order:2,size:`h4`,children:N.title}),j.jsx(_,{size:`sm`,c:`dimmed`,children:e.phase===`PUBLISHING`?N.ready:N.notNow})]}),j.jsx(s,{load:S,children:e=>j.jsx(w,{cols:{base:1,md:3},children:e.round?.preview?.map(e=>j.jsx(F,{preview:e},e.method))})})]})}function F({preview:{method:e,placed:a,unplaced:x,rankSum:m,byRank:n,digest:u}}){let{round:s,refresh:g}=r(),[b=0,d=0,l=0]=n,c={first:b,second:d,third:l,lower:a-b-d-l,unplaced:x},w=y.methods[e];return j.jsxs(p,{title:w,children:[j.jsxs(`dl`,{className:o.figures,children:[j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.placed}),j.jsx(`dd`,{children:`${a} / ${a+x}`})]}),j.jsxs(`div`,{children:[j.jsx(`dt`,{children:N.meanRank}),j.jsx(`dd`,{children:a?(m/a).toFixed(2):`–`})]})]}),j.jsx(i,{gap:4,children:[`first`,`second`,`third`,`lower`,`unplaced`].map(e=>j.jsxs(S,{gap:`xs`,wrap:`nowrap`,fz:`sm`,children:[j.jsx(_,{inherit:!0,w:104,children:N.shares[e]}),j.jsx(h,{"aria-hidden":!0,flex:1,color:e===`unplaced`?`danger`:void 0,value:100*c[e]/Math.max(1,a+x)}),j.jsx(_,{inherit:!0,w:40,ta:`end`,children:c[e]})]},e))}),j.jsx(_,{size:`sm`,mih:{md:124},children:N.methods[e]}),j.jsx(v,{name:N.publish,variant:e===`STABLE`?`filled`:`default`,disabled:s.phase!==`PUBLISHING`,dialog:S=>j.jsx(f,{title:N.question(w),intro:N.publishHint(a,x),submit:N.publish,send:()=>t.mutation(C,{input:{id:s.id,method:e,digest:u}}),onDone:g,onClose:S})})]})}var I=n(`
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
`);function L(){let{round:e,refresh:_}=r(),{id:h}=e,a=c(I,e),x=O.overview,n=l(e)?[`supervisors`,`topics`,`places`,`listed`,`confirmed`]:[`supervisors`,`topics`,`places`,`pending`,`confirmed`,`unplaced`];return j.jsx(s,{load:a,children:({round:a})=>j.jsxs(i,{gap:`lg`,children:[j.jsx(p,{title:x.title,hint:e.method?x.published(y.methods[e.method]):void 0,actions:j.jsxs(j.Fragment,{children:[j.jsx(R,{}),j.jsx(v,{name:O.settings.title,dialog:S=>j.jsx(k,{round:{...e,eligibility:a?.eligibility??null},onDone:_,onClose:S})})]}),children:j.jsx(`dl`,{className:o.figures,children:n.map(e=>j.jsxs(`div`,{children:[j.jsx(`dt`,{children:x.figures[e]}),j.jsx(`dd`,{children:a?.tally?.[e]})]},e))})}),l(e)&&!!a?.tally?.listed&&j.jsx(P,{}),j.jsx(S,{children:j.jsx(u,{name:x.delete,question:x.deleteQuestion(e.name),hint:x.deleteHint,send:()=>t.mutation(g,{input:{id:h}}),onDone:()=>m(`/topics`)})})]})})}function R(){let{round:e,refresh:S}=r(),_=d[d.findIndex(S=>S.phase===e.phase)+1]?.phase;if(!_)return null;let{name:h,intro:i}=O.advance[_];return j.jsx(v,{name:h,dialog:a=>j.jsx(f,{title:h,intro:i,submit:h,send:()=>t.mutation(b,{input:{id:e.id,phase:_}}),onDone:S,onClose:a})},_)}export{L as Overview};