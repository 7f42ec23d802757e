package model

import (
	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// The inputs of the schema that make a thing, or change it, through the same fields.
type (
	RoomCreateInput = RoomInput
	RoomUpdateInput = RoomInput
	SeatUpdateInput = SeatInput
	UserCreateInput = UserInput
	UserUpdateInput = UserInput
)

// RoomInput is what is given of a room.
type RoomInput struct {
	ID, BuildingID  ID
	Name            *string
	Hidden          *bool
	Floor           graphql.Omittable[*string]
	PolicyID        graphql.Omittable[*ID]
	DatedPolicies   graphql.Omittable[[]DatedPolicyInput]
	OpeningHours    graphql.Omittable[[]calendar.Hours]
	HoursExceptions graphql.Omittable[[]HoursException]
}

// DatedPolicyInput is a policy for some dates.
type DatedPolicyInput struct {
	From, To calendar.Date
	PolicyID ID
}

// Change translates the input. Its failures go to keys.
func (in *RoomInput) Change(keys *Keys) floorplan.RoomChange {
	change := floorplan.RoomChange{Name: in.Name, Hidden: in.Hidden, Floor: cleared(in.Floor), Hours: (*calendar.Week)(emptied(in.OpeningHours))}
	if change.Hours != nil && *change.Hours == nil {
		keys.Fail(fault.New(fault.InvalidInput, "openingHours cannot be null. Leave it out to keep them, or give [] to close the room.").On("openingHours"))
	}
	if policy, given := in.PolicyID.ValueOK(); given {
		change.PolicyID = new(keys.Optional(policy, PolicyKind))
	}
	if dated, given := in.DatedPolicies.ValueOK(); given {
		change.Dated = new(store.Column(dated, func(d DatedPolicyInput) floorplan.DatedPolicy {
			return floorplan.DatedPolicy{PolicyID: keys.Of(d.PolicyID, PolicyKind), From: d.From, To: d.To}
		}))
	}
	if exceptions, given := in.HoursExceptions.ValueOK(); given {
		change.Exceptions = &calendar.Exceptions{}
		for _, each := range exceptions {
			(*change.Exceptions)[each.Date] = append((*change.Exceptions)[each.Date], each.Hours...)
		}
	}
	return change
}

// SeatInput is what is given of a seat.
type SeatInput struct {
	ID                *ID
	Label             *string
	Kind              *rules.SeatKind
	X, Y              *float64
	Area, Eligibility graphql.Omittable[*string]
	Features          graphql.Omittable[[]string]
	Retired           *bool
}

// Seat translates the input. Its failures go to keys.
func (in *SeatInput) Seat(keys *Keys) floorplan.Seat {
	seat := floorplan.Seat{
		ID: keys.Optional(in.ID, SeatKind), Label: OrZero(in.Label), Kind: OrZero(in.Kind),
		Area: cleared(in.Area), Features: emptied(in.Features), Eligibility: (*rules.Eligibility)(cleared(in.Eligibility)),
	}
	if in.X != nil && in.Y != nil {
		seat.At = &floorplan.Point{X: *in.X, Y: *in.Y}
	} else if in.X != nil || in.Y != nil {
		keys.Fail(fault.New(fault.InvalidInput, "Give both x and y, or neither.").On("x"))
	}
	return seat
}

// UserInput is what is given of an account.
type UserInput struct {
	ID          ID
	Username    *string
	Name, Email graphql.Omittable[*string]
	Role        *access.Role
	Groups      graphql.Omittable[[]string]
	Attributes  graphql.Omittable[[]Attribute]
	Language    *rules.Language
	Active      *bool
}

// Change translates the input.
func (in *UserInput) Change() people.Change {
	change := people.Change{
		Username: in.Username, Name: cleared(in.Name), Email: cleared(in.Email), Role: in.Role,
		Groups: emptied(in.Groups), Language: in.Language, Active: in.Active,
	}
	if attributes, given := in.Attributes.ValueOK(); given {
		change.Attributes = &map[string]string{}
		for _, each := range attributes {
			(*change.Attributes)[each.Key] = each.Value
		}
	}
	return change
}
