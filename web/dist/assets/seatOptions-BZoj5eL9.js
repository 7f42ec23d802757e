import{v as e}from"./vendor-DXIPC2pR.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";var t=n(`
  query SeatLabels($roomId: ID!) {
    room(id: $roomId) {
      id
      seats {
        id
        label
      }
    }
  }
`),r=new Intl.Collator(void 0,{numeric:!0});function i(e){return e.map(({id:e,label:n})=>({value:e,label:n})).sort((e,n)=>r.compare(e.label,n.label))}function a(n){let[{data:r}]=e({query:t,variables:{roomId:n??``},pause:!n});return i(r?.room?.id===n&&r?.room?.seats||[])}export{a as n,i as t};