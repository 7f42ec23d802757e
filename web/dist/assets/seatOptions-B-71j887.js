import{v as e}from"./vendor-CheDZE5E.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{R as t}from"./app-CbLGfey6.js";var r=n(`
  query SeatLabels($roomId: ID!) {
    room(id: $roomId) {
      id
      seats {
        id
        label
      }
    }
  }
`);function i(e){return e.map(({id:e,label:n})=>({value:e,label:n})).sort((e,n)=>t(e.label,n.label))}function a(n){let[{data:t}]=e({query:r,variables:{roomId:n??``},pause:!n});return i(t?.room?.id===n&&t?.room?.seats||[])}export{a as n,i as t};