import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,i}from"./mantine-ijULKXED.js";import{t}from"./use-form-DMwm0i0z.js";import{k,mt as a,ot as o}from"./app-5Zz_l-ch.js";import{i as s,n}from"./react-s72oHKh6.js";import{t as l}from"./client-C9Dy0IUr.js";import{n as u}from"./createReactComponent-BdWb-d2J.js";import{t as d}from"./DeleteButton-Cn-P6Atf.js";import{t as f}from"./DialogButton-BQDrpIct.js";import{t as p}from"./FormDialog-2d_d8b_Y.js";import{t as m}from"./NumberField-BlUpOyTf.js";import{n as h,t as g}from"./PersonSelect-CnjQRa76.js";import{t as _}from"./text-LdGw7z9e.js";import{t as v}from"./DataTable-CZF1gOaj.js";import{t as y}from"./Loaded-BLdWnvmJ.js";import{D,O,T,i as C}from"./Timeline-B-KxZRdW.js";import{i as w,r}from"./useRound-B7f3sB88.js";import{t as E}from"./text-CJ5lOfOD.js";var b=e(s(),1),x=n(),c=u(`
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
`),A=E.supervisors,j=({user:e})=>e?h(e):C.erased;function M(){let{round:e}=r(),t=w(c,e);return x.jsxs(i,{children:[x.jsx(S,{justify:`flex-end`,children:x.jsx(f,{name:A.add,variant:`filled`,dialog:e=>x.jsx(P,{onClose:e})})}),x.jsx(y,{load:t,children:e=>e.round?.supervisors.length?x.jsx(v,{name:C.parts.supervisors,rows:e.round.supervisors,columns:[{name:A.supervisor,cell:e=>x.jsxs(x.Fragment,{children:[j(e),` `,e.absent&&x.jsx(k,{tone:`bad`,children:A.absent})]})},{name:A.topics,cell:({topics:e})=>e.length},{name:A.places,cell:({topics:e})=>e.reduce((e,{capacity:S})=>e+S,0)},{name:A.quota,cell:({quota:e})=>e},{name:A.students,cell:({taken:e})=>e},{name:A.actions,align:`end`,cell:e=>x.jsx(N,{supervisor:e})}]}):x.jsx(o,{icon:a,title:A.none,hint:A.noneHint})})]})}function N({supervisor:e}){let{refresh:i}=r();return x.jsxs(S,{gap:`xs`,justify:`flex-end`,children:[e.topics.length===0&&x.jsx(d,{size:`xs`,question:A.removeQuestion(j(e)),hint:A.removeHint,send:()=>l.mutation(D,{input:{id:e.id}}),onDone:i}),x.jsx(f,{name:A.changeQuota,size:`xs`,dialog:S=>x.jsx(P,{supervisor:e,onClose:S})})]})}function P({supervisor:e,onClose:S}){let{round:i,refresh:k}=r(),[a,o]=b.useState(),s=t({initialValues:{quota:e?.quota??5}});return x.jsxs(p,{title:e?j(e):A.add,intro:e?void 0:A.addHint,submit:_.save,form:s,send:()=>e?l.mutation(O,{input:{id:e.id,...s.values}}):l.mutation(T,{input:{roundId:i.id,userId:a?.id??``,...s.values}}),onDone:k,onClose:S,children:[!e&&x.jsx(g,{required:!0,value:a,onChange:o}),x.jsx(m,{label:A.quota,description:A.quotaHint,...s.getInputProps(`quota`)})]})}export{M as Supervisors};