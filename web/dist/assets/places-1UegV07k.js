import{n}from"./createReactComponent-Dg1ZXHEp.js";import{K as t}from"./app-C_WjyBV_.js";var e=n(`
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
`),r=()=>t(e,{}),i=(n,t)=>n.find(({rooms:n})=>n.some(({id:n})=>n===t));export{r as n,i as t};