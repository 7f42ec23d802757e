import{r}from"./createReactComponent-DAFWPg2Z.js";import{K as t}from"./app-CpvECMuF.js";var n=r(`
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
`),e=()=>t(n,{});function i(r,t){return r.flatMap(({rooms:r})=>r).filter(r=>[r,...r.datedPolicies].some(({policy:r})=>r.id===t))}function a(r){let t=encodeURIComponent(r),n=`/staff/rooms/${t}`;return{settings:n,plan:`${n}/plan`,labels:`${n}/labels`,board:`/staff/board/${t}`,map:`/rooms/${t}`}}export{i as n,e as r,a as t};