import{i,n}from"./createReactComponent-Dg1ZXHEp.js";var t=n(`
  fragment PersonFields on User {
    id
    username
    name
  }
`),r=n(`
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
  `,[r]),a=n(`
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
  `,[t,e]),o=n(`
  fragment SentNoticeFields on Notice {
    id
    subject(language: $language)
    body(language: $language)
    createdAt
    readAt
    sentAt
    failedAt
  }
`),s={language:i===`zh`?`ZH`:`EN`},c=i=>i.room.building.timeZone;export{o as a,r as i,e as n,s as o,a as r,c as s,t};