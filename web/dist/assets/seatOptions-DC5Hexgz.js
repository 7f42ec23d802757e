import{v as e}from"./vendor-DXIPC2pR.js";import{r}from"./createReactComponent-DAFWPg2Z.js";var n=r(`
  query SeatLabels($roomId: ID!) {
    room(id: $roomId) {
      id
      seats {
        id
        label
      }
    }
  }
`),t=new Intl.Collator(void 0,{numeric:!0});function i(e){return e.map(({id:e,label:r})=>({value:e,label:r})).sort((e,r)=>t.compare(e.label,r.label))}function a(r){let[{data:t}]=e({query:n,variables:{roomId:r??``},pause:!r});return i(t?.room?.id===r&&t?.room?.seats||[])}export{a as n,i as t};