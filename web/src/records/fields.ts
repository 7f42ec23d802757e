import { graphql, type ResultOf } from "../api/graphql";
import { apiLanguage, language } from "../text/language";

export const PersonFields = graphql(`
  fragment PersonFields on User {
    id
    username
    name
  }
`);

export const RoomFields = graphql(`
  fragment PlacedRoomFields on Room {
    id
    name
    building {
      timeZone
    }
  }
`);

export const PlacedSeatFields = graphql(
  `
    fragment PlacedSeatFields on Seat {
      id
      label
      room {
        ...PlacedRoomFields
      }
    }
  `,
  [RoomFields],
);

export const RecordFields = graphql(
  `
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
  `,
  [PersonFields, PlacedSeatFields],
);

/** Takes `$language`: staff read a notice in their own. */
export const SentNoticeFields = graphql(`
  fragment SentNoticeFields on Notice {
    id
    subject(language: $language)
    body(language: $language)
    createdAt
    readAt
    sentAt
    failedAt
  }
`);

export const inOwnLanguage = { language: apiLanguage[language] };

export type PlacedSeat = ResultOf<typeof PlacedSeatFields>;

export type ReservationRecord = ResultOf<typeof RecordFields>;

export type SentNotice = ResultOf<typeof SentNoticeFields>;

export const zoneOf = (seat: PlacedSeat) => seat.room.building.timeZone;
