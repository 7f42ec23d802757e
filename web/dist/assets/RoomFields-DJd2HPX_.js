import{r as e,x as a}from"./mantine-6U0Cz9ir.js";import{n}from"./react-s72oHKh6.js";import{r,u}from"./createReactComponent-DAFWPg2Z.js";import{t}from"./problem-BDFS0JQ2.js";var o=r(`
    mutation BuildingCreate($input: BuildingCreateInput!) {
      result: buildingCreate(input: $input) {
        building {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),s=r(`
    mutation BuildingUpdate($input: BuildingUpdateInput!) {
      result: buildingUpdate(input: $input) {
        building {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),c=r(`
    mutation BuildingDelete($input: IdInput!) {
      result: buildingDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),l=r(`
    mutation RoomCreate($input: RoomCreateInput!) {
      result: roomCreate(input: $input) {
        room {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),i=r(`
    mutation RoomUpdate($input: RoomUpdateInput!) {
      result: roomUpdate(input: $input) {
        room {
          id
        }
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),d=r(`
    mutation RoomDelete($input: IdInput!) {
      result: roomDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),f=u({en:{intro:`Buildings and their rooms, with each room's hours, policy and plan.`,guided:`Guided setup`,none:`No buildings yet`,noneHint:`The guided setup takes you from here to a room that readers can reserve, in four short steps.`,building:{add:`Add a building`,edit:`Edit the building`,name:`Building name`,zone:`Time zone`,zoneHint:`Opening hours and daily limits follow this clock. Search by city or region.`,noZone:`No such time zone`,cities:{"Asia/Shanghai":`Beijing`},empty:`This building has no rooms yet.`,delete:e=>`Delete ${e}?`,deleteHint:`The building and its closures are deleted for good.`},room:{add:`Add a room`,addHint:`It starts hidden from readers, open 08:00–22:00 under the standard policy. Launch it when its seats are in place.`,name:`Room name`,floor:`Floor`,seats:`Seats`,policy:`Policy`,status:`Status`,actions:`Actions`,hidden:`Hidden`,launched:`Launched`,missing:`No such room`,missingHint:`It may have been deleted.`,details:`Name and floor`,seatCount:e=>e===1?`1 seat`:`${e} seats`},links:{plan:`Edit the plan`,labels:`Desk labels`,board:`Live board`,map:`Readers' map`},launch:{name:`Launch`,title:e=>`Launch ${e}?`,hint:`Readers will see the room, and can reserve its seats at once.`,noSeats:`It has no seats yet, so readers will find it empty.`},hide:{name:`Hide`,title:e=>`Hide ${e}?`,hint:`Only staff will see the room. Reservations already made are not cancelled: to end them and tell their holders, add a closure.`},remove:{name:`Delete the room`,title:e=>`Delete ${e}?`,hint:`The room, its plan and its closures are deleted for good. A room in which a seat was ever reserved can only be hidden.`},hours:{title:`Opening hours`,hint:e=>`On the building's clock (${e}). A closing time before the opening time falls on the next day.`,exceptions:`Special dates`,exceptionsHint:`Holidays and exam nights. These hours replace the usual ones on that date.`,twice:`A date is listed twice. For a break in its hours, use the + beside them.`,warning:`Shorter hours cut reservations`,warningHint:`On saving, a reservation outside the new hours is shortened or cancelled at once. Its holder is told, and gets no penalty. Restoring the hours does not bring it back.`},rules:{title:`Rules for reserving`,hint:`Reservations already made stay valid when the policy changes.`,usual:`Usual policy`,open:`See its settings`,dated:`Other policies for some dates`,datedHint:`For exam weeks or the vacation. Both dates are included.`,add:`Add a period`,row:e=>`Period ${e}`,from:`First day`,to:`Last day`}},zh:{intro:`管理馆舍和阅览室，以及各阅览室的开放时间、预约规则和平面图。`,guided:`设置向导`,none:`还没有馆舍`,noneHint:`跟随设置向导，只需四步即可开放第一间可预约的阅览室。`,building:{add:`添加馆舍`,edit:`编辑馆舍`,name:`馆舍名称`,zone:`时区`,zoneHint:`开放时间和每日限额均按此时区计算。可按城市或地区搜索。`,noZone:`没有找到该时区`,cities:{"Asia/Shanghai":`北京、上海`},empty:`该馆舍还没有阅览室。`,delete:e=>`删除“${e}”？`,deleteHint:`该馆舍及其临时关闭记录将被永久删除。`},room:{add:`添加阅览室`,addHint:`新阅览室暂不对读者显示，默认 08:00–22:00 开放，使用 standard 规则。布置好座位后再上线。`,name:`阅览室名称`,floor:`楼层`,seats:`座位数`,policy:`预约规则`,status:`状态`,actions:`操作`,hidden:`已隐藏`,launched:`已上线`,missing:`没有这个阅览室`,missingHint:`它可能已被删除。`,details:`名称与楼层`,seatCount:e=>`${e} 个座位`},links:{plan:`编辑平面图`,labels:`桌贴`,board:`实时看板`,map:`读者座位图`},launch:{name:`上线`,title:e=>`上线“${e}”？`,hint:`读者将看到该阅览室，并可立即预约。`,noSeats:`它还没有座位，读者会看到一间空的阅览室。`},hide:{name:`隐藏`,title:e=>`隐藏“${e}”？`,hint:`隐藏后仅馆员可见。已有预约不会被取消；如需结束预约并通知读者，请添加临时关闭。`},remove:{name:`删除阅览室`,title:e=>`删除“${e}”？`,hint:`该阅览室及其平面图、临时关闭记录将被永久删除。有过预约记录的阅览室只能隐藏。`},hours:{title:`开放时间`,hint:e=>`按馆舍所在时区（${e}）计。关闭时间早于开放时间即表示次日关闭。`,exceptions:`特殊日期`,exceptionsHint:`用于节假日或考试周延时开放，当天以此处的时间为准。`,twice:`有日期重复。如需分时段开放，请点击时间旁的 +。`,warning:`缩短开放时间会影响已有预约`,warningHint:`保存后，超出新开放时间的预约会立即被缩短或取消。读者会收到通知，不计违规。即使改回原来的时间，这些预约也不会恢复。`},rules:{title:`预约规则`,hint:`更换规则后，已有预约仍然有效。`,usual:`日常规则`,open:`查看规则内容`,dated:`特定日期的规则`,datedHint:`用于考试周或寒暑假，含起止两天。`,add:`添加日期范围`,row:e=>`日期范围 ${e}`,from:`开始日期`,to:`结束日期`}}}),p=n(),m=e=>({name:e?.name??``,floor:e?.floor??``});function h({form:n}){return p.jsxs(a,{align:`flex-start`,wrap:`nowrap`,children:[p.jsx(e,{label:f.room.name,required:!0,"data-autofocus":!0,flex:3,...n.getInputProps(`name`)}),p.jsx(e,{label:f.room.floor,flex:1,...n.getInputProps(`floor`)})]})}export{c as a,d as c,o as i,i as l,m as n,s as o,f as r,l as s,h as t};