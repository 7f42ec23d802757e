import{n}from"./createReactComponent-BdWb-d2J.js";import{U as t}from"./app-CbLGfey6.js";var e=n(`
  query Places {
    buildings {
      id
      name
      timeZone
      rooms {
        id
        name
      }
    }
  }
`),r=()=>t(e,{}),i=(n,t)=>n.find(({rooms:n})=>n.some(({id:n})=>n===t)),a=n=>n[0]?.timeZone??`UTC`;function o(){let{data:n}=r();return n&&a(n.buildings)}var s=(n,t)=>i(n,t)?.timeZone??a(n);export{s as a,r as i,a as n,o as r,i as t};