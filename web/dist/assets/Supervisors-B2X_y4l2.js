import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,i}from"./mantine-ijULKXED.js";import{t}from"./use-form-DMwm0i0z.js";import{k,mt as a}from"./app-CbLGfey6.js";import{i as o,n}from"./react-s72oHKh6.js";import{t as c}from"./client-C9Dy0IUr.js";import{n as l}from"./createReactComponent-BdWb-d2J.js";import{t as u}from"./DeleteButton-DcoXYHMe.js";import{t as d}from"./DialogButton-BQDrpIct.js";import{t as f}from"./FormDialog-CxNVk1QC.js";import{t as p}from"./NumberField-BlUpOyTf.js";import{n as m,t as h}from"./PersonSelect-Dzht4XJW.js";import{t as g}from"./text-LdGw7z9e.js";import{t as _}from"./DataTable-CZF1gOaj.js";import{t as v}from"./Empty-CLIPNKgS.js";import{t as y}from"./Loaded-D1D1jFuu.js";import{D,O,T,i as C}from"./Timeline-2ohpRrNH.js";import{i as w,r}from"./useRound-B7f3sB88.js";import{t as E}from"./text-Bj1-02rr.js";var b=e(o(),1),x=n(),s=l(`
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
`),A=E.supervisors,j=({user:e})=>e?m(e):C.erased;function M(){let{round:e}=r(),t=w(s,e);return x.jsxs(i,{children:[x.jsx(S,{justify:`flex-end`,children:x.jsx(d,{name:A.add,variant:`filled`,dialog:e=>x.jsx(P,{onClose:e})})}),x.jsx(y,{load:t,children:e=>e.round?.supervisors.length?x.jsx(_,{name:C.parts.supervisors,rows:e.round.supervisors,columns:[{name:A.supervisor,cell:e=>x.jsxs(x.Fragment,{children:[j(e),` `,e.absent&&x.jsx(k,{tone:`bad`,children:A.absent})]})},{name:A.topics,cell:({topics:e})=>e.length},{name:A.places,cell:({topics:e})=>e.reduce((e,{capacity:S})=>e+S,0)},{name:A.quota,cell:({quota:e})=>e},{name:A.students,cell:({taken:e})=>e},{name:A.actions,align:`end`,cell:e=>x.jsx(N,{supervisor:e})}]}):x.jsx(v,{icon:a,title:A.none,hint:A.noneHint})})]})}function N({supervisor:e}){let{refresh:i}=r();return x.jsxs(S,{gap:`xs`,justify:`flex-end`,children:[e.topics.length===0&&x.jsx(u,{size:`xs`,question:A.removeQuestion(j(e)),hint:A.removeHint,send:()=>c.mutation(D,{input:{id:e.id}}),onDone:i}),x.jsx(d,{name:A.changeQuota,size:`xs`,dialog:S=>x.jsx(P,{supervisor:e,onClose:S})})]})}function P({supervisor:e,onClose:S}){let{round:i,refresh:k}=r(),[a,o]=b.useState(),n=t({initialValues:{quota:e?.quota??5}});return x.jsxs(f,{title:e?j(e):A.add,intro:e?void 0:A.addHint,submit:g.save,form:n,send:()=>e?c.mutation(O,{input:{id:e.id,...n.values}}):c.mutation(T,{input:{roundId:i.id,userId:a?.id??``,...n.values}}),onDone:k,onClose:S,children:[!e&&x.jsx(h,{required:!0,value:a,onChange:o}),x.jsx(p,{label:A.quota,description:A.quotaHint,...n.getInputProps(`quota`)})]})}export{M as Supervisors};