import{n,t}from"./FormDialog-BgckRvE2.js";import{r,s}from"./mantine-B65l3OkM.js";import{t as g}from"./TagsInput-Dd_JOuEu.js";import{t as a}from"./Textarea-h5vor1kl.js";import{t as o}from"./use-form-D5MXNPUj.js";import{t as e}from"./client-zXoZXxp9.js";import{n as c}from"./createReactComponent-Dg1ZXHEp.js";import{K as l,nt as u}from"./app-C_WjyBV_.js";import{t as y}from"./NumberField-nMMR38ri.js";import{t as f}from"./EligibilityField-BmGAzSuB.js";import{t as _}from"./text-CTtxxH8l.js";import{F as m,N as h,i,p,r as v}from"./Timeline-CL177ynr.js";import{d}from"./RoundPage-RoD07J89.js";import{n as b}from"./react-s72oHKh6.js";var x=b(),S=c(`
  query TopicForm($roundId: ID!, $id: ID!, $isAdmin: Boolean!) {
    round(id: $roundId) @include(if: $isAdmin) {
      supervisors {
        id
        name
      }
    }
    node(id: $id) {
      __typename
      ... on Topic {
        eligibility
      }
    }
  }
`);function C(t){let{round:r,isAdmin:s}=p(),g=l(S,{roundId:r.id,id:t.topic?.id??r.id,isAdmin:s});return g.data?x.jsx(w,{...t,loaded:g.data}):g.problem&&x.jsx(n,{opened:!0,title:d.edit,onClose:t.onClose,children:x.jsx(u,{problem:g.problem,onRetry:g.reload})})}function w({topic:n,onClose:c,loaded:l}){let{round:u,isAdmin:b,refresh:S}=p(),C=b||u.phase===`PROPOSING`,w=o({initialValues:{title:n?.title??``,supervisorId:n?.supervisor.id??u.supervisor?.id??``,description:n?.description??``,tags:n?.tags??[],capacity:n?.capacity??1,eligibility:l.node?.__typename===`Topic`?l.node.eligibility:null}}),T=()=>n?e.mutation(m,{input:{id:n.id,...w.values}}):e.mutation(h,{input:{roundId:u.id,...w.values}}),E=l.round?.supervisors.map(({id:n,name:t})=>({value:n,label:t??i.erased}));return x.jsxs(t,{title:n?d.edit:d.add,intro:C?void 0:d.onlyCapacity,submit:_.save,form:w,send:T,onDone:S,onClose:c,children:[C&&x.jsxs(x.Fragment,{children:[x.jsx(r,{label:d.title,required:!0,maxLength:200,"data-autofocus":!0,...w.getInputProps(`title`)}),x.jsx(a,{label:d.description,rows:5,...w.getInputProps(`description`)}),x.jsx(g,{...v,label:d.tags,...w.getInputProps(`tags`)})]}),E&&x.jsx(s,{label:d.supervisor,description:E.length===0&&d.noSupervisors,required:!0,data:[{value:``,label:``},...E],...w.getInputProps(`supervisorId`)}),x.jsx(y,{label:d.capacity,description:d.capacityHint,...w.getInputProps(`capacity`)}),C&&x.jsx(f,{label:d.eligibility,...w.getInputProps(`eligibility`)})]})}export{C as TopicDialog};