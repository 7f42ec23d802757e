import{n}from"./createReactComponent-BdWb-d2J.js";import{U as t}from"./app-CbLGfey6.js";var e=n(`
  query Site($plans: Boolean!) {
    buildings {
      id
      name
      timeZone
      rooms {
        id
        name
        floor
        hidden
        seatCount
        planVersion @include(if: $plans)
        policy {
          id
          name
          presence
        }
        datedPolicies {
          policy {
            id
          }
        }
      }
    }
  }
`),r=({plans:n=!1}={})=>t(e,{plans:n});function i(n,t){return n.flatMap(({rooms:n})=>n).filter(n=>[n,...n.datedPolicies].some(({policy:n})=>n.id===t))}export{r as n,i as t};