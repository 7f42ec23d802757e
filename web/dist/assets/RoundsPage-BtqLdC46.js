import{g}from"./mantine-B65l3OkM.js";import{K as c,lt as a,rt as r,yt as m}from"./app-C_WjyBV_.js";import{o,s}from"./vendor-DXIPC2pR.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{t}from"./DialogButton-DosVtdGi.js";import{t as l}from"./DataTable-DzWuAfrP.js";import{t as u}from"./Loaded-LAvgMFzK.js";import{t as p}from"./Page-Cp0Hrybp.js";import{t as f}from"./RoundDialog-DfIChMMT.js";import{d,i,t as h}from"./Timeline-CL177ynr.js";import{n as e}from"./react-s72oHKh6.js";var _=e(),v=n(`
  query Rounds {
    rounds {
      id
      name
      kind
      phase
    }
  }
`);function y(){let n=c(v,{}),e=r().role===`ADMIN`,y=i.rounds,[b,...x]=n.data?.rounds??[];if(!e&&b&&x.length===0)return _.jsx(s,{to:d(b.id),replace:!0});let S=e&&_.jsx(t,{name:y.add,variant:`filled`,dialog:g=>_.jsx(f,{onClose:g})});return _.jsx(p,{title:y.title,actions:S,children:_.jsx(u,{load:n,children:({rounds:c})=>c.length===0?_.jsx(a,{icon:m,title:y.none,hint:e?y.noneForAdmin:y.noneHint}):_.jsx(l,{name:y.title,rows:c,columns:[{name:y.round,cell:({id:c,name:a})=>_.jsx(g,{component:o,href:d(c),inherit:!0,fw:550,children:a})},{name:y.kind,cell:({kind:g})=>i.kinds[g]},{name:y.phase,cell:({phase:g})=>_.jsx(h,{phase:g})}]})})})}export{y as RoundsPage};