import{n as e}from"./createReactComponent-BdWb-d2J.js";var t=e(`
  fragment IntervalFields on Interval {
    startsAt
    endsAt
  }
`);function n({startsAt:e,endsAt:t}){return{start:Date.parse(e),end:Date.parse(t)}}function r(e,t){return e.start<t.end&&t.start<e.end}function i(e){let t=[];for(let n of e){let e=t.at(-1);e&&n.start<=e.end?e.end=Math.max(e.end,n.end):t.push({...n})}return t}function a(e,t){return t.reduce((e,t)=>e.flatMap(e=>((e,t)=>[{start:e.start,end:Math.min(e.end,t.start)},{start:Math.max(e.start,t.end),end:e.end}])(e,t)).filter(({start:e,end:t})=>e<t),e)}var o=e=>e>=Date.UTC(9998,0);function s({start:e,end:t}){return{startsAt:new Date(e).toISOString(),endsAt:new Date(t).toISOString()}}export{n as a,r as i,o as n,a as o,i as r,s,t};