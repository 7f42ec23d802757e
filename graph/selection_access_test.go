package graph_test

import (
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"
)

var roundQueries = []row{
	{people, `rounds { name } # $round`},
	{people, `round(id: $round) { name seedHash topics { nodes { title placesLeft } } supervisors { name } } # $topic`},
	{people, `node(id: $round) { ... on Round { name recommendations { topic { id } } } } # $topic`},
	{people, `node(id: $topic) { ... on Topic { title round { id } supervisor { name quota } } }`},
	{owner | admin, `round(id: $ownersRound) { name }`},
	{owner | admin, `node(id: $ownersTopic) { ... on Topic { title } } # $ownersRound`},
	{owner | admin, `node(id: $supervisor) { ... on Supervisor { name } } # $ownersRound`},
	{owner | admin, `node(id: $pick) { ... on Pick { status deadline topic { id } student { username } } }`},
	{owner, `round(id: $rush) { pick { status } } # $pick`},
	{owner, `round(id: $round) { choices { id } } # $listed`},
	{admin, `round(id: $ownersRound) { eligibility }`},
	{admin, `round(id: $round) { tally { topics } } # $topic`},
	{admin, `round(id: $round) { preview { method placed } } # $listed`},
	{admin, `round(id: $round) { unplaced { nodes { username } } } # $listed`},
	{owner | admin, `node(id: $ownersTopic) { ... on Topic { eligibility } }`},
	{owner | admin, `round(id: $rush) { picks { nodes { student { username } } } } # $pickForOwner`},
	{owner | admin, `node(id: $ownersGrant) { ... on Supervisor { applicants { student { username } } } } # $applicant`},
	{ownerAndStaff, `node(id: $ownersGrant) { ... on Supervisor { user { username } } }`},
}

var roundMutations = []row{
	{admin, `roundCreate(input: {name: $new, timeZone: "UTC", ` + choosing + `}) { round { id } }`},
	{admin, `roundUpdate(input: {id: $round, maxChoices: 3}) { round { maxChoices } }`},
	{admin, `roundAdvance(input: {id: $round, phase: REVIEWING}) { round { phase } }`},
	{admin, `roundPublish(input: {id: $reviewed, method: STABLE}) { round { method seed } }`},
	{admin, `roundDelete(input: {id: $rush}) { done } # $pick`},
	{admin, `supervisorAdd(input: {roundId: $round, userId: $owner, quota: 1}) { supervisor { quota } }`},
	{admin, `supervisorUpdate(input: {id: $ownersGrant, quota: 3}) { supervisor { quota } }`},
	{admin, `supervisorRemove(input: {id: $ownersGrant}) { done }`},
	{owner | admin, `supervisorRank(input: {id: $ownersGrant, studentIds: [$applicant]}) { supervisor { applicants { rank } } }`},
	{owner | admin, `topicCreate(input: {roundId: $proposing, supervisorId: $ownersGrant, title: $new}) { topic { id } }`},
	{owner | admin, `topicUpdate(input: {id: $ownersTopic, capacity: 2}) { topic { capacity } }`},
	{admin, `topicUpdate(input: {id: $ownersTopic, supervisorId: $supervisor}) { topic { id } }`},
	{owner | admin, `topicDelete(input: {id: $ownersTopic}) { done } # $proposing`},
	{people, `choicesSet(input: {roundId: $round, topicIds: [$topic]}) { round { choices { id } } }`},
	{people, `interestsSet(input: {roundId: $round, keywords: ["maps"]}) { round { interests } }`},
	{people, `pickCreate(input: {topicId: $rushTopic}) { pick { status } }`},
	{owner, `pickWithdraw(input: {id: $pick}) { pick { endedAt } }`},
	{admin, `pickConfirm(input: {id: $pick}) { pick { status } }`},
	{owner | admin, `pickConfirm(input: {id: $pickForOwner}) { pick { status } }`},
	{owner | admin, `pickReject(input: {id: $pickForOwner, reason: "r"}) { pick { endedAt } }`},
	{admin, `pickPlace(input: {topicId: $ownersTopic, userId: $colleague, reason: "r"}) { pick { reason } }`},
	{admin, `pickCancel(input: {id: $pickForOwner, reason: "r"}) { pick { endedAt } }`},
}

var roundSubscriptions = []row{
	{owner | admin, `roundChanged(roundId: $ownersRound) { phase }`},
	{owner | admin, `placesChanged(roundId: $ownersRound, topicIds: [$topic]) { placesLeft }`},
}

const choosing = `proposeAt: $now, chooseAt: $now, reviewAt: $later, publishAt: $later, closesAt: "2027-04-01T00:00:00Z"`

// buildForRound makes the props of topic selection. A scene has one round, which is ranked unless $rush comes first.
func (s *scene) buildForRound(name string) string {
	switch name {
	case "round":
		return s.set(`roundCreate(input: {name: $new, timeZone: "UTC", ` + choosing + `}) { round { id } }`)
	case "rush":
		s.props["round"] = s.set(`roundCreate(input: {name: $new, kind: FIRST_COME, timeZone: "UTC", ` + choosing + `}) { round { id } }`)
		return s.props["round"]
	case "ownersRound":
		return s.set(`roundUpdate(input: {id: $round, eligibility: "username == '` + s.prop("username") + `'"}) { round { id } }`)
	case "proposing":
		return s.set(`roundUpdate(input: {id: $round, chooseAt: $later}) { round { id } }`)
	case "reviewed":
		return s.set(`roundAdvance(input: {id: $round, phase: PUBLISHING}) { round { id } } # $listed`)
	case "supervisor":
		return s.set(`supervisorAdd(input: {roundId: $round, userId: $colleague, quota: 2}) { supervisor { id } }`)
	case "ownersGrant":
		return s.set(`supervisorAdd(input: {roundId: $round, userId: $owner, quota: 2}) { supervisor { id } }`)
	case "topic":
		return s.set(`topicCreate(input: {roundId: $round, supervisorId: $supervisor, title: $new}) { topic { id } }`)
	case "ownersTopic":
		return s.set(`topicCreate(input: {roundId: $round, supervisorId: $ownersGrant, title: $new, eligibility: "true"}) { topic { id } }`)
	case "rushTopic":
		s.prop("rush")
		return s.prop("topic")
	case "listed":
		return s.first(s.client(owner), ast.Mutation, `choicesSet(input: {roundId: $round, topicIds: [$topic]}) { round { id } }`)
	case "pick":
		return s.first(s.client(owner), ast.Mutation, `pickCreate(input: {topicId: $rushTopic}) { pick { id } }`)
	// The manager stands in for the owner's student.
	case "applicant":
		s.set(`choicesSet(input: {roundId: $round, topicIds: [$ownersTopic]}) { round { id } }`)
		return s.get(`viewer { id }`)
	case "pickForOwner":
		s.prop("rush")
		return s.set(`pickCreate(input: {topicId: $ownersTopic}) { pick { id } }`)
	default:
		require.FailNow(s.t, "there is no prop $"+name)
		return ""
	}
}
