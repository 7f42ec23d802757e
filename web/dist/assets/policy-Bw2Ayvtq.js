import{r}from"./createReactComponent-DAFWPg2Z.js";import{K as t}from"./app-CpvECMuF.js";var n=r(`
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
`),e=()=>t(n,{}),i=({id:r,name:t,yaml:n,...e})=>e,a=`standard`,o=[a,`relaxed`,`strict`],s=r=>`/staff/policies/${encodeURIComponent(r)}`,c=r=>r.map(({id:r,name:t})=>({value:r,label:t}));export{i as a,o as i,s as n,e as o,c as r,a as t};