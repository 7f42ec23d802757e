import{g}from"./mantine-ijULKXED.js";import{U as c,at as a,et as r,ht as p}from"./app-DM6LDZX-.js";import{o,s}from"./vendor-CheDZE5E.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t}from"./DialogButton-BQDrpIct.js";import{t as l}from"./DataTable-CZF1gOaj.js";import{t as h}from"./Loaded-BM3iYjX7.js";import{t as d}from"./Page-CGnLpeN-.js";import{t as f}from"./RoundDialog-DspVbfQP.js";import{i,t as m,u}from"./Timeline-DSFm7wvt.js";import{n as e}from"./react-s72oHKh6.js";var _=e(),v=n(`
  query Rounds {
    rounds {
      id
      name
      kind
      phase
    }
  }
`);function y(){let n=c(v,{}),e=r().role===`ADMIN`,y=i.rounds,[b,...x]=n.data?.rounds??[];if(!e&&b&&x.length===0)return _.jsx(s,{to:u(b.id),replace:!0});let S=e&&_.jsx(t,{name:y.add,variant:`filled`,dialog:g=>_.jsx(f,{onClose:g})});return _.jsx(d,{title:y.title,actions:S,children:_.jsx(h,{load:n,children:({rounds:c})=>c.length===0?_.jsx(a,{icon:p,title:y.none,hint:e?y.noneForAdmin:y.noneHint}):_.jsx(l,{name:y.title,rows:c,columns:[{name:y.round,cell:({id:c,name:a})=>_.jsx(g,{component:o,href:u(c),inherit:!0,fw:550,children:a})},{name:y.kind,cell:({kind:g})=>i.kinds[g]},{name:y.phase,cell:({phase:g})=>_.jsx(m,{phase:g})}]})})})}export{y as RoundsPage};