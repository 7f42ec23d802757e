package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	pickSupervisors = 100
	topicsEach      = 3
	pickCapacity    = 4
	pickQuota       = 10

	refusals = ` userErrors { code message } } }`

	roundDocument      = `mutation($input: RoundCreateInput!) { outcome: roundCreate(input: $input) { made: round { id }` + refusals
	supervisorDocument = `mutation($input: SupervisorAddInput!) { outcome: supervisorAdd(input: $input) { made: supervisor { id }` + refusals
	topicDocument      = `mutation($input: TopicCreateInput!) { outcome: topicCreate(input: $input) { made: topic { id }` + refusals
	pickDocument       = `mutation Pick($id: ID!) { outcome: pickCreate(input: {topicId: $id}) { made: pick { id status }` + refusals
	browseDocument     = `query($id: ID!) { round(id: $id) { pick { id } topics { nodes { title placesLeft } } } }`
	loadsDocument      = `query($id: ID!) { round(id: $id) { supervisors { taken topics { id taken } } } }`
)

// creation is the answer to a mutation whose result has the alias "made".
type creation struct {
	Outcome struct {
		Made       struct{ ID string }
		UserErrors []userError
	}
}

// picks is the rush for thesis topics: 1,200 students, half of them on each of two nodes, after 1,000 places.
func picks(ctx context.Context, t *trial) ([]float64, error) {
	for range 2 {
		if _, err := t.serve(ctx); err != nil {
			return nil, err
		}
	}
	roundID, topics, err := t.addRound(ctx, t.servers[0])
	if err != nil {
		return nil, err
	}
	wanted, looks, requests := make([]string, rushCrowd), make([]wire.Request, rushCrowd), make([]wire.Request, rushCrowd)
	for i := range rushCrowd {
		wanted[i] = topics[fashionable(t.random, len(topics))]
		student := t.newcomer()
		looks[i], requests[i] = wire.Post(student, browseDocument, byID(roundID)), wire.Post(student, pickDocument, byID(wanted[i]))
	}
	// Everyone has the round's page open before the rush begins.
	conns, err := t.dial(ctx, connections, t.servers...)
	if err == nil {
		_, err = conns.send(looks)
	}
	if err != nil {
		return nil, err
	}
	answers, latencies, err := t.withinASecond(ctx, requests)
	if err != nil {
		return nil, err
	}
	return []float64{milliseconds(percentile(latencies, 99))}, t.checkPicks(ctx, roundID, wanted, answers)
}

func (t *trial) addRound(ctx context.Context, srv *server) (roundID string, topics []string, err error) {
	create := func(document, input string, args ...any) string {
		if err != nil {
			return ""
		}
		var data creation
		if data, err = ask[creation](ctx, srv, t.Admin, document, `{"input":{`+fmt.Sprintf(input, args...)+`}}`); len(data.Outcome.UserErrors) > 0 {
			err = &data.Outcome.UserErrors[0]
		}
		return data.Outcome.Made.ID
	}
	roundID = create(roundDocument,
		`"name":"Theses","kind":"FIRST_COME","timeZone":"UTC","proposeAt":%[1]q,"chooseAt":%[1]q,"reviewAt":%[2]q,"publishAt":%[2]q,"closesAt":%[2]q`,
		t.at(0, 8).Format(time.RFC3339), t.at(1, 8).Format(time.RFC3339))
	for range pickSupervisors {
		person, askErr := ask[struct{ Viewer struct{ ID string } }](ctx, srv, t.newcomer(), `{ viewer { id } }`, "{}")
		err = cmp.Or(err, askErr)
		grant := create(supervisorDocument, `"roundId":%q,"userId":%q,"quota":%d`, roundID, person.Viewer.ID, pickQuota)
		for range topicsEach {
			topics = append(topics, create(topicDocument, `"roundId":%q,"supervisorId":%q,"title":"Topic %d","capacity":%d`, roundID, grant, len(topics), pickCapacity))
		}
	}
	return roundID, topics, err
}

// checkPicks verifies that the server shows the winners, that nobody is over quota, and that nobody was refused a place that is free.
func (t *trial) checkPicks(ctx context.Context, roundID string, wanted []string, answers [][]byte) error {
	won, refused := map[string]int{}, map[string]bool{}
	for i, answer := range answers {
		switch data, err := decode[creation](answer); {
		case err != nil:
			return err
		case data.Outcome.Made.ID != "":
			won[wanted[i]]++
		case data.Outcome.UserErrors[0].Code == "TOPIC_FULL":
			refused[wanted[i]] = true
		default:
			return &data.Outcome.UserErrors[0]
		}
	}
	type load struct {
		ID     string
		Taken  int
		Topics []load
	}
	shown, err := ask[struct{ Round struct{ Supervisors []load } }](ctx, t.servers[1], t.Admin, loadsDocument, byID(roundID))
	if err == nil && len(shown.Round.Supervisors) != pickSupervisors {
		err = errors.New("the server does not show the supervisors that were added")
	}
	for _, owner := range shown.Round.Supervisors {
		for _, offer := range owner.Topics {
			full := offer.Taken == pickCapacity || owner.Taken == pickQuota
			if offer.Taken != won[offer.ID] || offer.Taken > pickCapacity || owner.Taken > pickQuota || refused[offer.ID] && !full {
				return fmt.Errorf("topic %s had %d winners, and shows %d of its supervisor's %d", offer.ID, won[offer.ID], offer.Taken, owner.Taken)
			}
		}
	}
	return err
}
