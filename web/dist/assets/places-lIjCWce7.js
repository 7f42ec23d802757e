import{r}from"./createReactComponent-DAFWPg2Z.js";import{K as t}from"./app-CpvECMuF.js";var n=r(`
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
`),e=()=>t(n,{}),i=(r,t)=>r.find(({rooms:r})=>r.some(({id:r})=>r===t));export{e as n,i as t};