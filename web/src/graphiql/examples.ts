/** GraphiQL's first tabs. Each runs as it is, with no ids to fill in. */
export const examples = [
  `# Carrel's API. If you are signed in to the app,
# you are signed in here too. For queries and
# mutations as someone else, add the header
# {"Authorization": "Bearer TOKEN"}.

query FreeSeats {
  buildings {
    name
    rooms {
      id
      name
      freeSeatCount
    }
  }
}
`,
  `# It fires with each room's count, and again
# whenever one changes.

subscription FreeSeatsLive {
  freeSeatsChanged {
    name
    freeSeatCount
  }
}
`,
  `# For anyone signed in. Pass endCursor as
# "after" for the next page.

query FindSeats {
  seats(filter: { statuses: [FREE] }, first: 10) {
    nodes {
      id
      label
      features
      room {
        name
      }
    }
    pageInfo {
      endCursor
    }
  }
}
`,
  `query MyReservations {
  viewer {
    username
    standing {
      credit
      strikes
    }
    reservations(first: 5) {
      nodes {
        status
        startsAt
        seat {
          label
        }
      }
    }
  }
}
`,
  `# For staff.

query LatestNoShows {
  violations(filter: { kinds: [NO_SHOW] }, first: 10) {
    nodes {
      at
      reservation {
        user {
          username
        }
        seat {
          label
        }
      }
    }
  }
}
`,
];
