import{a,r}from"./createReactComponent-DAFWPg2Z.js";var n=r(`
  fragment PersonFields on User {
    id
    username
    name
  }
`),t=r(`
  fragment PlacedRoomFields on Room {
    id
    name
    building {
      timeZone
    }
  }
`),i=r(`
    fragment PlacedSeatFields on Seat {
      id
      label
      room {
        ...PlacedRoomFields
      }
    }
  `,[t]),e=r(`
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
  `,[n,i]),o=r(`
  fragment SentNoticeFields on Notice {
    id
    subject(language: $language)
    body(language: $language)
    createdAt
    readAt
    sentAt
    failedAt
  }
`),s={language:a===`zh`?`ZH`:`EN`},c=a=>a.room.building.timeZone;export{o as a,t as i,i as n,s as o,e as r,c as s,n as t};