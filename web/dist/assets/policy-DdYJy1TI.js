import{n}from"./createReactComponent-Dg1ZXHEp.js";import{K as t}from"./app-C_WjyBV_.js";var e=n(`
  query Policies {
    policies {
      id
      name
      yaml
      step
      minLength
      maxLength
      advanceDays
      releaseTime
      maxUpcoming
      maxPerDay
      maxPerWeek
      checkInEarly
      checkInLate
      presence
      awayLimit
      awayCount
      mealWindows {
        from
        until
        limit
      }
      extendWindow
      maxExtensions
      freeCancelsPerDay
      requireCheckOut
      reportAnswer
      offerHold
      drawWindow
      eligibility
      penalties
    }
  }
`),r=()=>t(e,{}),i=({id:n,name:t,yaml:e,...r})=>r,a=`standard`,o=[a,`relaxed`,`strict`],s=n=>`/staff/policies/${encodeURIComponent(n)}`,c=n=>n.map(({id:n,name:t})=>({value:n,label:t}));export{i as a,o as i,s as n,r as o,c as r,a as t};