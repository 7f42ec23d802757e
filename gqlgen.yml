schema:
  - graph/schema/*.graphql

exec:
  package: generated
  layout: follow-schema
  dir: graph/generated
  # So many items of a list share their lookups. See graph/generated/replacements.go.
  worker_limit: 50

model:
  package: model
  filename: graph/model/generated.go

# The resolvers are written by hand; the compiler holds them to the generated interfaces.

autobind:
  - github.com/carrel-app/carrel/graph/model

omit_complexity: true
omit_getters: true
omit_interface_checks: true
omit_root_models: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true

directives:
  shared:
    skip_runtime: true

models:
  ID:
    model: github.com/carrel-app/carrel/graph/model.ID
  DateTime:
    model: github.com/carrel-app/carrel/graph/model.DateTime
  Date:
    model: github.com/carrel-app/carrel/graph/model.Date
  LocalTime:
    model: github.com/carrel-app/carrel/graph/model.LocalTime
  Duration:
    model: github.com/carrel-app/carrel/graph/model.Duration
  Weekday:
    model: github.com/carrel-app/carrel/graph/model.Weekday

  ErrorCode:
    model: github.com/carrel-app/carrel/internal/fault.Code
  Role:
    model: github.com/carrel-app/carrel/internal/access.Role
  FixtureKind:
    model: github.com/carrel-app/carrel/internal/rules.FixtureKind
  SeatKind:
    model: github.com/carrel-app/carrel/internal/rules.SeatKind
  SeatStatus:
    model: github.com/carrel-app/carrel/internal/rules.SeatStatus
  ReservationStatus:
    model: github.com/carrel-app/carrel/internal/rules.Status
  ViolationKind:
    model: github.com/carrel-app/carrel/internal/rules.ViolationKind
  Verdict:
    model: github.com/carrel-app/carrel/internal/rules.Verdict
  Problem:
    model: github.com/carrel-app/carrel/internal/rules.Problem
  Presence:
    model: github.com/carrel-app/carrel/internal/rules.Presence
  NoticeKind:
    model: github.com/carrel-app/carrel/internal/rules.NoticeKind
  Language:
    model: github.com/carrel-app/carrel/internal/rules.Language
  LedgerEntryKind:
    model: github.com/carrel-app/carrel/internal/rules.EntryKind
  ReservationOrder:
    model: github.com/carrel-app/carrel/internal/desk.Order
  SeatAlertKind:
    model: github.com/carrel-app/carrel/internal/desk.AlertKind
  TokenScope:
    model: github.com/carrel-app/carrel/internal/access.Scope

  Report:
    model: github.com/carrel-app/carrel/internal/analytics.Report
  Figures:
    model: github.com/carrel-app/carrel/internal/analytics.Figures
  Demand:
    model: github.com/carrel-app/carrel/internal/analytics.Demand
  Peak:
    model: github.com/carrel-app/carrel/internal/analytics.Peak
  PeriodFigures:
    model: github.com/carrel-app/carrel/internal/analytics.Period
  HourFigures:
    model: github.com/carrel-app/carrel/internal/analytics.Hour
  HourOfDayFigures:
    model: github.com/carrel-app/carrel/internal/analytics.Hour
  UsualHour:
    model: github.com/carrel-app/carrel/internal/analytics.UsualHour
  Busyness:
    model: github.com/carrel-app/carrel/internal/analytics.Busyness
  SeatRanking:
    model: github.com/carrel-app/carrel/internal/analytics.Ranking
  PersonRanking:
    model: github.com/carrel-app/carrel/internal/analytics.Ranking

  RoundKind:
    model: github.com/carrel-app/carrel/ent/round.Kind
  AllocationMethod:
    model: github.com/carrel-app/carrel/ent/round.Method
  PickStatus:
    model: github.com/carrel-app/carrel/ent/pick.Status
  PickOrigin:
    model: github.com/carrel-app/carrel/ent/pick.Origin
  RoundPhase:
    model: github.com/carrel-app/carrel/internal/selection.Phase
  RoundTally:
    model: github.com/carrel-app/carrel/internal/selection.Tally
  AllocationPreview:
    model: github.com/carrel-app/carrel/internal/selection.Preview
  RecommendationReason:
    model: github.com/carrel-app/carrel/internal/recommend.Kind
  Round:
    fields:
      topics: { resolver: true }
      supervisors: { resolver: true }
  Pick:
    fields:
      topic: { resolver: true }
  RoundPayload:
    fields:
      round: { fieldName: Result }
  SupervisorPayload:
    fields:
      supervisor: { fieldName: Result }
  TopicPayload:
    fields:
      topic: { fieldName: Result }
  PickPayload:
    fields:
      pick: { fieldName: Result }

  MealWindow:
    model: github.com/carrel-app/carrel/internal/rules.MealWindow
  MealWindowInput:
    model: github.com/carrel-app/carrel/internal/rules.MealWindow
  GateEventInput:
    model: github.com/carrel-app/carrel/internal/booking.Passage
  Group:
    model: github.com/carrel-app/carrel/internal/people.Group
  FloorImage:
    model: github.com/carrel-app/carrel/internal/floorplan.Image
  FixtureInput:
    model: github.com/carrel-app/carrel/internal/rules.Fixture
  Stretch: &stretch
    model: github.com/carrel-app/carrel/internal/calendar.Stretch
    fields:
      opens: { fieldName: From }
      closes: { fieldName: Until }
  StretchInput: *stretch
  Fixture:
    model: github.com/carrel-app/carrel/internal/rules.Fixture
  OpeningHours:
    model: github.com/carrel-app/carrel/internal/calendar.Hours
  OpeningHoursInput:
    model: github.com/carrel-app/carrel/internal/calendar.Hours
  HoursExceptionInput:
    model: github.com/carrel-app/carrel/graph/model.HoursException
  AttributeInput:
    model: github.com/carrel-app/carrel/graph/model.Attribute
  Session:
    model: github.com/carrel-app/carrel/ent.Credential
  SeatOrder:
    model: github.com/carrel-app/carrel/internal/floorplan.SeatOrder
  Interval: &interval
    model: github.com/carrel-app/carrel/internal/calendar.Span
    fields:
      startsAt: { fieldName: Start }
      endsAt: { fieldName: End }
  IntervalInput: *interval

  Room:
    fields:
      seats: { resolver: true }
      seat: { resolver: true }
      availableSeats: { resolver: true }
      slots: { resolver: true }
  LedgerEntry:
    fields:
      violation: { resolver: true }
  Seat:
    fields:
      eligibility: { resolver: true }
  Policy:
    fields:
      eligibility: { resolver: true }
  Notice:
    fields:
      failure: { resolver: true }

  DonePayload:
    fields:
      done: { fieldName: Result }
  BuildingPayload:
    fields:
      building: { fieldName: Result }
  RoomPayload:
    fields:
      room: { fieldName: Result }
  SeatPayload:
    fields:
      seat: { fieldName: Result }
  PolicyPayload:
    fields:
      policy: { fieldName: Result }
  ReservationPayload:
    fields:
      reservation: { fieldName: Result }
  ComplaintPayload:
    fields:
      complaint: { fieldName: Result }
  KioskPayload:
    fields:
      visit: { fieldName: Result }
  GateEventsPayload:
    fields:
      unknownUsernames: { fieldName: Result }
  ClosurePayload:
    fields:
      closure: { fieldName: Result }
  ViolationPayload:
    fields:
      violation: { fieldName: Result }
  ViolationsWaivePayload:
    fields:
      count: { fieldName: Result }
  StandingRulesPayload:
    fields:
      standingRules: { fieldName: Result }
  NoticePayload:
    fields:
      notice: { fieldName: Result }
  UserPayload:
    fields:
      user: { fieldName: Result }
  PasswordLinkPayload:
    fields:
      code: { fieldName: Result }
  CalendarFeedPayload:
    fields:
      url: { fieldName: Result }
  UsersInvitePayload:
    fields:
      count: { fieldName: Result }
  WebhookPayload:
    fields:
      webhook: { fieldName: Result }
  WebhookDeliveryPayload:
    fields:
      delivery: { fieldName: Result }
  GroupPayload:
    fields:
      group: { fieldName: Result }
  WaitlistPayload:
    fields:
      entry: { fieldName: Result }
  DrawPayload:
    fields:
      draw: { fieldName: Result }
  ClosurePreview:
    fields:
      affected: { fieldName: Result }
