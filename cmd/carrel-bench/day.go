package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const sitDocument = `mutation($id: ID!) { outcome: seatOccupy(input: {seatId: $id}) ` + outcomeFields + ` }`

var topicWords = strings.Fields(`ocean graph protein climate market neural ancient urban quantum language soil battery
	migration privacy turbine poetry vaccine orbit memory river law textile sensor hunger music bridge`)

// day is a library in use: a fifth of its seats are occupied, a fifth reserved for tomorrow, and a ranked round is open.
type day struct {
	*trial
	server *server
	vacant map[string][]seat // By room.
	round  string
}

func (t *trial) openForTheDay(ctx context.Context) (d *day, err error) {
	d = &day{trial: t, vacant: map[string][]seat{}}
	silent, err := new(net.ListenConfig).Listen(ctx, "tcp", anyPort)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = silent.Close() })
	// The script's webhooks go to this node's own second listener. Its mail server never answers: a call only queues mail.
	if d.server, err = t.serve(ctx, "--webhook-networks", "127.0.0.1/32", "--smtp-url", "smtp://"+silent.Addr().String(), "--registration", "open"); err != nil {
		return nil, err
	}
	if err := d.fill(ctx); err != nil {
		return nil, err
	}
	if err := d.openRound(ctx); err != nil {
		return nil, err
	}
	return d, t.execute(ctx, trialDatabase, "ANALYZE") // As autovacuum would within a minute.
}

func (d *day) fill(ctx context.Context) error {
	d.queue = shuffled(d.random, d.Readers[d.students():])
	var requests []wire.Request
	for _, r := range append([]room{d.Hall}, d.Rooms...) {
		seats := shuffled(d.random, r.Seats)
		d.vacant[r.ID] = seats[len(seats)/5:]
		for _, s := range seats[:len(seats)/5] {
			token := d.newcomer()
			requests = append(requests, wire.Post(token, sitDocument, byID(s.ID)), reserve(token, s, d.at(1, 10), d.at(1, 13)))
		}
	}
	conns, err := d.dial(ctx, connections, d.server)
	if err != nil {
		return err
	}
	answers, err := conns.send(requests)
	for i := 0; i < len(answers) && err == nil; i++ {
		_, err = outcome(answers[i], []string{"CHECKED_IN", "PENDING"}[i%2])
	}
	return err
}

func (d *day) openRound(ctx context.Context) error {
	made, err := ask[creation](ctx, d.server, d.Admin, roundDocument, fmt.Sprintf(
		`{"input":{"name":"Theses","eligibility":"'finalists' in groups","timeZone":"UTC","proposeAt":%[1]q,"chooseAt":%[1]q,"reviewAt":%[2]q,"publishAt":%[2]q,"closesAt":%[2]q}}`,
		d.at(0, 8).Format(time.RFC3339), d.at(7, 8).Format(time.RFC3339)))
	if err != nil {
		return err
	}
	d.round = made.Outcome.Made.ID
	for _, list := range d.roundLists() {
		start := time.Now()
		answer, err := d.server.send(ctx, http.DefaultClient, d.Admin, "/files/rounds/"+url.PathEscape(d.round)+"/"+list.name, "text/csv", strings.Join(list.lines, "\n"))
		if err != nil {
			return err
		}
		if !strings.Contains(string(answer), `"report"`) {
			return fmt.Errorf("the %s were answered with %.300s", list.name, answer)
		}
		log.Printf("Importing %d %s over HTTP: %s rows a second", len(list.lines)-1, list.name, number(float64(len(list.lines)-1)/time.Since(start).Seconds()))
	}
	return nil
}

type list struct {
	name  string
	lines []string
}

// roundLists gives every ten students a supervisor and three topics, and each student ten choices.
func (t *trial) roundLists() []list {
	supervisors, topics, choices := []string{"supervisor,quota"}, []string{"topic,supervisor,capacity,description"}, []string{"student,rank,topic"}
	var titles []string
	for i := range t.students() / 10 {
		supervisor := username(t.People - 1 - i)
		supervisors = append(supervisors, supervisor+",12")
		for range 3 {
			words := shuffled(t.random, topicWords)
			titles = append(titles, fmt.Sprintf("%s %s %d", words[0], words[1], len(titles)))
			topics = append(topics, fmt.Sprintf("%s,%s,5,%s", titles[len(titles)-1], supervisor, strings.Join(words[2:12], " ")))
		}
	}
	for i := range t.students() {
		for listed := map[int]bool{}; len(listed) < 10; {
			if wanted := fashionable(t.random, len(titles)); !listed[wanted] {
				listed[wanted] = true
				choices = append(choices, fmt.Sprintf("%s,%d,%s", username(i), len(listed), titles[wanted]))
			}
		}
	}
	return []list{{"supervisors", supervisors}, {"topics", topics}, {"preferences", choices}}
}
