import{n,t}from"./FormDialog-CxNVk1QC.js";import{r,s}from"./mantine-ijULKXED.js";import{t as m}from"./TagsInput-CKMve6Yo.js";import{t as a}from"./Textarea-Pe4iZ7cw.js";import{t as o}from"./use-form-DMwm0i0z.js";import{t as e}from"./client-C9Dy0IUr.js";import{n as c}from"./createReactComponent-BdWb-d2J.js";import{$ as l,U as u}from"./app-CbLGfey6.js";import{t as y}from"./NumberField-BlUpOyTf.js";import{t as f}from"./EligibilityField-BEupJ7E1.js";import{t as p}from"./text-LdGw7z9e.js";import{i,j as h,k as g,r as _}from"./Timeline-2ohpRrNH.js";import{r as v}from"./useRound-B7f3sB88.js";import{d}from"./RoundPage-DiPh2HU7.js";import{n as b}from"./react-s72oHKh6.js";var x=b(),S=c(`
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
`);function C(t){let{round:r,isAdmin:s}=v(),m=u(S,{roundId:r.id,id:t.topic?.id??r.id,isAdmin:s});return m.data?x.jsx(w,{...t,loaded:m.data}):m.problem&&x.jsx(n,{opened:!0,title:d.edit,onClose:t.onClose,children:x.jsx(l,{problem:m.problem,onRetry:m.reload})})}function w({topic:n,onClose:c,loaded:l}){let{round:u,isAdmin:b,refresh:S}=v(),C=b||u.phase===`PROPOSING`,w=o({initialValues:{title:n?.title??``,supervisorId:n?.supervisor.id??u.supervisor?.id??``,description:n?.description??``,tags:n?.tags??[],capacity:n?.capacity??1,eligibility:l.node?.__typename===`Topic`?l.node.eligibility:null}}),T=()=>n?e.mutation(h,{input:{id:n.id,...w.values}}):e.mutation(g,{input:{roundId:u.id,...w.values}}),E=l.round?.supervisors.map(({id:n,name:t})=>({value:n,label:t??i.erased}));return x.jsxs(t,{title:n?d.edit:d.add,intro:C?void 0:d.onlyCapacity,submit:p.save,form:w,send:T,onDone:S,onClose:c,children:[C&&x.jsxs(x.Fragment,{children:[x.jsx(r,{label:d.title,required:!0,maxLength:200,"data-autofocus":!0,...w.getInputProps(`title`)}),x.jsx(a,{label:d.description,rows:5,...w.getInputProps(`description`)}),x.jsx(m,{..._,label:d.tags,...w.getInputProps(`tags`)})]}),E&&x.jsx(s,{label:d.supervisor,description:E.length===0&&d.noSupervisors,required:!0,data:[{value:``,label:``},...E],...w.getInputProps(`supervisorId`)}),x.jsx(y,{label:d.capacity,description:d.capacityHint,...w.getInputProps(`capacity`)}),C&&x.jsx(f,{label:d.eligibility,...w.getInputProps(`eligibility`)})]})}export{C as TopicDialog};