import{n as e,u as t}from"./createReactComponent-BdWb-d2J.js";import{a,n}from"./interval-LwXyxk7d.js";import{a as i,c,n as s,o}from"./zone-CqgXc7RF.js";var r=t({en:{room:`Closed`,seat:`Out of service`,seats:e=>`${e} seats out of service`,until:e=>`until ${e}`,from:e=>`from ${e}`,between:(e,t)=>`${e} to ${t}`,indefinitely:`until further notice`,notice:(e,t,a)=>`${e} ${t}: ${a}`},zh:{room:`暂停开放`,seat:`暂停使用`,seats:e=>`${e} 个座位暂停使用`,until:e=>`即时起至 ${e}`,from:e=>`${e} 起`,between:(e,t)=>`${e} 至 ${t}`,indefinitely:`恢复时间待定`,notice:(e,t,a)=>`${e}（${t}）：${a}`}}),l=e(`
  fragment ClosureFields on Closure {
    id
    startsAt
    endsAt
    reason
    building {
      id
    }
    room {
      id
    }
  }
`);function u(e){return e.map(({id:e,reason:t,building:n,room:i,seats:c,...s})=>({...a(s),id:e,reason:t,seatIds:n||i?void 0:new Set(c?.map(e=>e.id))})).sort((e,t)=>e.start-t.start)}var d=e=>!e.seatIds,f=(e,t)=>e.seatIds?.has(t)??!0;function p(e,t,a,l){let u=d(e)?r.room:r.seat;return r.notice(l??u,function(e,t,a){let{start:l,end:u}=e,d=e=>o(e,t,a);return n(u)?l<=a?r.indefinitely:r.from(d(l)):l<=a?r.until(d(u)):i(l,t)===i(u,t)?i(l,t)===i(a,t)?s(e,t):c(e,t,a):r.between(d(l),d(u))}(e,t,a),e.reason)}export{f as a,d as i,p as n,r as o,u as r,l as t};