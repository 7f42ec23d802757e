import{n as e,u}from"./createReactComponent-BdWb-d2J.js";import{t}from"./problem-dgGf5yGK.js";import{n}from"./interval-LwXyxk7d.js";import{d,u as a}from"./zone-CqgXc7RF.js";import{i,n as s}from"./fields-CmgERD6X.js";var c=u({en:{intro:`Close a building, a room or some seats for a while. Nobody is penalised.`,add:`New closure`,create:`Create closure`,edit:`Edit closure`,editIntro:`Reservations that it has already ended or cut stay so.`,showEnded:`Show ended closures`,none:`Nothing is closed`,noneHint:`Closures that are in force or planned appear here.`,place:`Place`,actions:`Actions`,scope:`What closes`,scopes:{building:`Building`,room:`Room`,seats:`Seats`},wholeBuilding:e=>`All of ${e}`,someSeats:(e,u,t)=>`${e} · ${u.join(`, `)}${t>0?` and ${t} more`:``}`,gone:`A deleted place`,untilLifted:e=>`From ${e}, until lifted`,openEnd:`Leave the end empty to keep it closed until it is lifted.`,states:{planned:`Planned`,current:`In force`,ended:`Ended`},reasonHint:`Everyone sees it, signed in or not.`,lift:{name:`Lift`,intro:`The place reopens now. Reservations that the closure ended do not come back.`},preview:`Who is affected`,previewHint:`Choose a place and a period to see who would lose time.`,affected:e=>e===0?`No reservations are affected.`:`${e} ${e===1?`reservation is affected. Its holder is`:`reservations are affected. Their holders are`} told.`,ends:`Ends`,suspended:`Suspended meanwhile`,keeps:e=>`Keeps ${e}`},zh:{intro:`在一段时间内关闭馆舍、阅览室或部分座位，受影响的读者不记违规。`,add:`新建临时关闭`,create:`确认关闭`,edit:`修改临时关闭`,editIntro:`已被取消或缩短的预约不会恢复。`,showEnded:`显示已结束的记录`,none:`没有临时关闭`,noneHint:`正在生效和即将生效的临时关闭会显示在这里。`,place:`范围`,actions:`操作`,scope:`关闭范围`,scopes:{building:`馆舍`,room:`阅览室`,seats:`座位`},wholeBuilding:e=>`${e}（全馆）`,someSeats:(e,u,t)=>`${e} · ${u.join(`、`)}${t>0?` 等 ${u.length+t} 个座位`:``}`,gone:`已删除的地点`,untilLifted:e=>`${e} 起，直至解除`,openEnd:`结束时间留空表示直至手动解除。`,states:{planned:`未开始`,current:`生效中`,ended:`已结束`},reasonHint:`所有人都能看到，包括未登录的访客。`,lift:{name:`解除`,intro:`立即恢复开放。已被取消的预约不会恢复。`},preview:`受影响的预约`,previewHint:`选好范围和时间后，这里会列出受影响的读者。`,affected:e=>e===0?`没有预约受到影响。`:`${e} 条预约受到影响，系统会通知读者。`,ends:`将被取消`,suspended:`期间暂停`,keeps:e=>`保留 ${e}`}}),l=e(`
    fragment ListedClosureFields on Closure {
      id
      startsAt
      endsAt
      reason
      building {
        id
        name
        timeZone
      }
      room {
        ...PlacedRoomFields
      }
      seats {
        ...PlacedSeatFields
      }
    }
  `,[i,s]),r=({endsAt:e})=>n(Date.parse(e)),o=(e,u)=>r(e)?c.untilLifted(d(e.startsAt,u)):a(e,u);function f({startsAt:e,endsAt:u},t){let[n,d]=[Date.parse(e),Date.parse(u)];return d<=Math.max(n,t)?`ended`:n<=t?`current`:`planned`}var p=({building:e,room:u,seats:t})=>(e??(u??t?.[0]?.room)?.building)?.timeZone??`UTC`;function m({building:e,room:u,seats:t}){return e?{buildingId:e.id}:u?{roomId:u.id}:{seatIds:t?.map(({id:e})=>e)??[]}}var h=6;function g({building:e,room:u,seats:t}){if(e)return c.wholeBuilding(e.name);if(u)return u.name;if(!t?.length)return c.gone;let n=[...new Set(t.map(({room:e})=>e.name))].join(` / `),d=t.slice(0,h).map(({label:e})=>e);return c.someSeats(n,d,t.length-d.length)}var _=e(`
    mutation CreateClosure($input: ClosureCreateInput!) {
      result: closureCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),v=e(`
    mutation UpdateClosure($input: ClosureUpdateInput!) {
      result: closureUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),y=e(`
    mutation LiftClosure($input: ReasonInput!) {
      result: closureLift(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]);export{o as a,g as c,c as d,l as i,f as l,y as n,p as o,v as r,r as s,_ as t,m as u};