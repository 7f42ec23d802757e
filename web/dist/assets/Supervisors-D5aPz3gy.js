import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,i}from"./mantine-ijULKXED.js";import{t}from"./use-form-DMwm0i0z.js";import{at as c,k,mt as o}from"./app-DM6LDZX-.js";import{i as s,n}from"./react-s72oHKh6.js";import{t as l}from"./client-C9Dy0IUr.js";import{n as u}from"./createReactComponent-BdWb-d2J.js";import{t as d}from"./DeleteButton-BShGqxIK.js";import{t as f}from"./DialogButton-BQDrpIct.js";import{t as p}from"./FormDialog-C06ucbDx.js";import{t as m}from"./NumberField-BlUpOyTf.js";import{n as h,t as g}from"./PersonSelect-BJI26Q9L.js";import{t as _}from"./text-LdGw7z9e.js";import{t as v}from"./DataTable-CZF1gOaj.js";import{t as y}from"./Loaded-BM3iYjX7.js";import{D,O,T,i as C}from"./Timeline-DSFm7wvt.js";import{i as w,r}from"./useRound-B7f3sB88.js";import{t as E}from"./text-CJ5lOfOD.js";var b=e(s(),1),x=n(),a=u(`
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
`),A=E.supervisors,j=({user:e})=>e?h(e):C.erased;function M(){let{round:e}=r(),t=w(a,e);return x.jsxs(i,{children:[x.jsx(S,{justify:`flex-end`,children:x.jsx(f,{name:A.add,variant:`filled`,dialog:e=>x.jsx(P,{onClose:e})})}),x.jsx(y,{load:t,children:e=>e.round?.supervisors.length?x.jsx(v,{name:C.parts.supervisors,rows:e.round.supervisors,columns:[{name:A.supervisor,cell:e=>x.jsxs(x.Fragment,{children:[j(e),` `,e.absent&&x.jsx(k,{tone:`bad`,children:A.absent})]})},{name:A.topics,cell:({topics:e})=>e.length},{name:A.places,cell:({topics:e})=>e.reduce((e,{capacity:S})=>e+S,0)},{name:A.quota,cell:({quota:e})=>e},{name:A.students,cell:({taken:e})=>e},{name:A.actions,align:`end`,cell:e=>x.jsx(N,{supervisor:e})}]}):x.jsx(c,{icon:o,title:A.none,hint:A.noneHint})})]})}function N({supervisor:e}){let{refresh:i}=r();return x.jsxs(S,{gap:`xs`,justify:`flex-end`,children:[e.topics.length===0&&x.jsx(d,{size:`xs`,question:A.removeQuestion(j(e)),hint:A.removeHint,send:()=>l.mutation(D,{input:{id:e.id}}),onDone:i}),x.jsx(f,{name:A.changeQuota,size:`xs`,dialog:S=>x.jsx(P,{supervisor:e,onClose:S})})]})}function P({supervisor:e,onClose:S}){let{round:i,refresh:c}=r(),[k,o]=b.useState(),s=t({initialValues:{quota:e?.quota??5}});return x.jsxs(p,{title:e?j(e):A.add,intro:e?void 0:A.addHint,submit:_.save,form:s,send:()=>e?l.mutation(O,{input:{id:e.id,...s.values}}):l.mutation(T,{input:{roundId:i.id,userId:k?.id??``,...s.values}}),onDone:c,onClose:S,children:[!e&&x.jsx(g,{required:!0,value:k,onChange:o}),x.jsx(m,{label:A.quota,description:A.quotaHint,...s.getInputProps(`quota`)})]})}export{M as Supervisors};