import{n}from"./createReactComponent-BdWb-d2J.js";import{U as t}from"./app-DM6LDZX-.js";var e=n(`
  query Site {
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
        planVersion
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
`),r=()=>t(e,{});function i(n,t){return n.flatMap(({rooms:n})=>n).filter(n=>[n,...n.datedPolicies].some(({policy:n})=>n.id===t))}export{r as n,i as t};