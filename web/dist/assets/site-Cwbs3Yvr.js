import{n}from"./createReactComponent-Dg1ZXHEp.js";import{K as t}from"./app-C_WjyBV_.js";var e=n(`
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
`),r=()=>t(e,{});function i(n,t){return n.flatMap(({rooms:n})=>n).filter(n=>[n,...n.datedPolicies].some(({policy:n})=>n.id===t))}function a(n){let t=encodeURIComponent(n),e=`/staff/rooms/${t}`;return{settings:e,plan:`${e}/plan`,labels:`${e}/labels`,board:`/staff/board/${t}`,map:`/rooms/${t}`}}export{i as n,r,a as t};