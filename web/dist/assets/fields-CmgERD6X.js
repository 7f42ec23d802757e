import{a,n,r}from"./createReactComponent-BdWb-d2J.js";var t=n(`
  fragment PersonFields on User {
    id
    username
    name
  }
`),i=n(`
  fragment PlacedRoomFields on Room {
    id
    name
    building {
      timeZone
    }
  }
`),e=n(`
    fragment PlacedSeatFields on Seat {
      id
      label
      room {
        ...PlacedRoomFields
      }
    }
  `,[i]),o=n(`
    fragment RecordFields on Reservation {
      id
      status
      startsAt
      endsAt
      deadline
      endedAt
      assigned
      user {
        ...PersonFields
      }
      seat {
        ...PlacedSeatFields
      }
    }
  `,[t,e]),s=n(`
  fragment SentNoticeFields on Notice {
    id
    subject(language: $language)
    body(language: $language)
    createdAt
    readAt
    sentAt
    failedAt
  }
`),c={language:r[a]},l=a=>a.room.building.timeZone;export{s as a,i,e as n,c as o,o as r,l as s,t};