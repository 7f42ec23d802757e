import{n}from"./createReactComponent-BdWb-d2J.js";import{U as t}from"./app-CbLGfey6.js";var e=n(`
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
`),r=()=>t(e,{}),i=({id:n,name:t,yaml:e,...r})=>r,a=`standard`,o=[a,`relaxed`,`strict`],s=n=>n.map(({id:n,name:t})=>({value:n,label:t}));export{r as a,i,s as n,o as r,a as t};