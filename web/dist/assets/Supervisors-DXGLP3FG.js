import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,i}from"./mantine-B65l3OkM.js";import{t}from"./use-form-D5MXNPUj.js";import{k,lt as a,vt as o}from"./app-C_WjyBV_.js";import{i as s,n}from"./react-s72oHKh6.js";import{t as l}from"./client-zXoZXxp9.js";import{n as u}from"./createReactComponent-Dg1ZXHEp.js";import{t as d}from"./DeleteButton-BTVB1CGg.js";import{t as f}from"./DialogButton-DosVtdGi.js";import{t as T}from"./FormDialog-BgckRvE2.js";import{t as w}from"./NumberField-nMMR38ri.js";import{n as h,t as g}from"./PersonSelect-BkhYGwS4.js";import{t as _}from"./text-CTtxxH8l.js";import{t as v}from"./DataTable-DzWuAfrP.js";import{t as y}from"./Loaded-LAvgMFzK.js";import{M,i as x,j,k as C,m,p}from"./Timeline-CL177ynr.js";import{t as E}from"./text-DekVUgUr.js";var D=e(s(),1),O=n(),c=u(`
  query Supervisors($id: ID!) {
    round(id: $id) {
      supervisors {
        id
        quota
        taken
        absent
        user {
          id
          username
          name
        }
        topics {
          capacity
        }
      }
    }
  }
`),A=E.supervisors,r=({user:e})=>e?h(e):x.erased;function b(){let{round:e}=p(),t=m(c,e);return O.jsxs(i,{children:[O.jsx(S,{justify:`flex-end`,children:O.jsx(f,{name:A.add,variant:`filled`,dialog:e=>O.jsx(P,{onClose:e})})}),O.jsx(y,{load:t,children:e=>e.round?.supervisors.length?O.jsx(v,{name:x.parts.supervisors,rows:e.round.supervisors,columns:[{name:A.supervisor,cell:e=>O.jsxs(O.Fragment,{children:[r(e),` `,e.absent&&O.jsx(k,{tone:`bad`,children:A.absent})]})},{name:A.topics,cell:({topics:e})=>e.length},{name:A.places,cell:({topics:e})=>e.reduce((e,{capacity:S})=>e+S,0)},{name:A.quota,cell:({quota:e})=>e},{name:A.students,cell:({taken:e})=>e},{name:A.actions,align:`end`,cell:e=>O.jsx(N,{supervisor:e})}]}):O.jsx(a,{icon:o,title:A.none,hint:A.noneHint})})]})}function N({supervisor:e}){let{refresh:i}=p();return O.jsxs(S,{gap:`xs`,justify:`flex-end`,children:[e.topics.length===0&&O.jsx(d,{size:`xs`,question:A.removeQuestion(r(e)),hint:A.removeHint,send:()=>l.mutation(j,{input:{id:e.id}}),onDone:i}),O.jsx(f,{name:A.changeQuota,size:`xs`,dialog:S=>O.jsx(P,{supervisor:e,onClose:S})})]})}function P({supervisor:e,onClose:S}){let{round:i,refresh:k}=p(),[a,o]=D.useState(),s=t({initialValues:{quota:e?.quota??5}});return O.jsxs(T,{title:e?r(e):A.add,intro:e?void 0:A.addHint,submit:_.save,form:s,send:()=>e?l.mutation(M,{input:{id:e.id,...s.values}}):l.mutation(C,{input:{roundId:i.id,userId:a?.id??``,...s.values}}),onDone:k,onClose:S,children:[!e&&O.jsx(g,{required:!0,value:a,onChange:o}),O.jsx(w,{label:A.quota,description:A.quotaHint,...s.getInputProps(`quota`)})]})}export{b as Supervisors};