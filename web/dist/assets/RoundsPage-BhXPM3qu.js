import{g}from"./mantine-ijULKXED.js";import{U as a,et as p,ht as r}from"./app-CbLGfey6.js";import{o,s}from"./vendor-CheDZE5E.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t}from"./DialogButton-BQDrpIct.js";import{t as c}from"./DataTable-CZF1gOaj.js";import{t as l}from"./Empty-CLIPNKgS.js";import{t as h}from"./Loaded-D1D1jFuu.js";import{t as d}from"./Page-CGnLpeN-.js";import{t as f}from"./RoundDialog-BAamZ-86.js";import{i,t as m,u}from"./Timeline-2ohpRrNH.js";import{n as e}from"./react-s72oHKh6.js";var _=e(),v=n(`
  query Rounds {
    rounds {
      id
      name
      kind
      phase
    }
  }
`);function y(){let n=a(v,{}),e=p().role===`ADMIN`,y=i.rounds,[b,...x]=n.data?.rounds??[];if(!e&&b&&x.length===0)return _.jsx(s,{to:u(b.id),replace:!0});let S=e&&_.jsx(t,{name:y.add,variant:`filled`,dialog:g=>_.jsx(f,{onClose:g})});return _.jsx(d,{title:y.title,actions:S,children:_.jsx(h,{load:n,children:({rounds:a})=>a.length===0?_.jsx(l,{icon:r,title:y.none,hint:e?y.noneForAdmin:y.noneHint}):_.jsx(c,{name:y.title,rows:a,columns:[{name:y.round,cell:({id:a,name:p})=>_.jsx(g,{component:o,href:u(a),inherit:!0,fw:550,children:p})},{name:y.kind,cell:({kind:g})=>i.kinds[g]},{name:y.phase,cell:({phase:g})=>_.jsx(m,{phase:g})}]})})})}export{y as RoundsPage};