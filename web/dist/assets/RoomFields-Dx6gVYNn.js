import{S as e,r}from"./mantine-ijULKXED.js";import{n}from"./react-s72oHKh6.js";import{n as i}from"./createReactComponent-BdWb-d2J.js";import{t}from"./problem-dgGf5yGK.js";import{t as a}from"./text-DPa6ah3X.js";var o=i(`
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
  `,[t]),s=i(`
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
  `,[t]),c=i(`
    mutation BuildingDelete($input: IdInput!) {
      result: buildingDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),l=i(`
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
  `,[t]),u=i(`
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
  `,[t]),d=i(`
    mutation RoomDelete($input: IdInput!) {
      result: roomDelete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[t]),f=n(),p=e=>({name:e?.name??``,floor:e?.floor??``});function m({form:n}){return f.jsxs(e,{align:`flex-start`,wrap:`nowrap`,children:[f.jsx(r,{label:a.room.name,required:!0,"data-autofocus":!0,flex:3,...n.getInputProps(`name`)}),f.jsx(r,{label:a.room.floor,flex:1,...n.getInputProps(`floor`)})]})}export{s as a,u as c,c as i,p as n,l as o,o as r,d as s,m as t};