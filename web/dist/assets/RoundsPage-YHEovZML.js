import{g}from"./mantine-ijULKXED.js";import{U as c,et as a,ht as r,ot as p}from"./app-5Zz_l-ch.js";import{o,s}from"./vendor-CheDZE5E.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t}from"./DialogButton-BQDrpIct.js";import{t as l}from"./DataTable-CZF1gOaj.js";import{t as h}from"./Loaded-BLdWnvmJ.js";import{t as d}from"./Page-CGnLpeN-.js";import{t as f}from"./RoundDialog-dBKmcB5l.js";import{i,t as m,u}from"./Timeline-B-KxZRdW.js";import{n as e}from"./react-s72oHKh6.js";var _=e(),v=n(`
  query Rounds {
    rounds {
      id
      name
      kind
      phase
    }
  }
`);function y(){let n=c(v,{}),e=a().role===`ADMIN`,y=i.rounds,[b,...x]=n.data?.rounds??[];if(!e&&b&&x.length===0)return _.jsx(s,{to:u(b.id),replace:!0});let S=e&&_.jsx(t,{name:y.add,variant:`filled`,dialog:g=>_.jsx(f,{onClose:g})});return _.jsx(d,{title:y.title,actions:S,children:_.jsx(h,{load:n,children:({rounds:c})=>c.length===0?_.jsx(p,{icon:r,title:y.none,hint:e?y.noneForAdmin:y.noneHint}):_.jsx(l,{name:y.title,rows:c,columns:[{name:y.round,cell:({id:c,name:a})=>_.jsx(g,{component:o,href:u(c),inherit:!0,fw:550,children:a})},{name:y.kind,cell:({kind:g})=>i.kinds[g]},{name:y.phase,cell:({phase:g})=>_.jsx(m,{phase:g})}]})})})}export{y as RoundsPage};