schema:
  - graph/schema/*.graphql

exec:
  package: generated
  layout: follow-schema
  dir: graph/generated
  # A goroutine for every seat at once thrashes the cache; this many still share their lookups.
  worker_limit: 32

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

  Fixture:
    model: github.com/carrel-app/carrel/internal/rules.Fixture
  OpeningHours:
    model: github.com/carrel-app/carrel/internal/calendar.Hours
  OpeningHoursInput:
    model: github.com/carrel-app/carrel/internal/calendar.Hours
  Interval:
    model: github.com/carrel-app/carrel/internal/calendar.Span
    fields:
      startsAt: { fieldName: Start }
      endsAt: { fieldName: End }

  Room:
    fields:
      seats: { resolver: true }
      seat: { resolver: true }
      availableSeats: { resolver: true }
      slots: { resolver: true }
  RoomUpdateInput:
    fields:
      policyId: { omittable: true }
      openingHours: { omittable: true }
  PolicyCreateInput:
    fields:
      maxPerDay: { omittable: true }
