package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
)

// change is a decoded seatChanged message.
type change struct {
	message []byte
	version int
	seat    int
	free    bool
	next    atomic.Pointer[change] // What came after it for the latest subscriber who had to look.
}

// changeLog decodes a room's messages. Subscribers mostly receive the same bytes in the same order, so the
// first one decodes a message and the others only compare it.
type changeLog struct {
	seats map[string]int
	mu    sync.Mutex
	known map[string]*change
}

// after reads the message that a subscriber received after previous. Its version must be higher.
func (l *changeLog) after(previous *change, message []byte) (*change, error) {
	if next := previous.next.Load(); next != nil && bytes.Equal(next.message, message) {
		return next, nil
	}
	next, err := l.lookUp(message)
	if err != nil {
		return nil, err
	}
	if next.version <= previous.version {
		return nil, fmt.Errorf("version %d came after version %d", next.version, previous.version)
	}
	previous.next.Store(next)
	return next, nil
}

func (l *changeLog) lookUp(message []byte) (*change, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known, ok := l.known[string(message)]; ok {
		return known, nil
	}
	var envelope struct {
		Type    string
		Payload json.RawMessage
	}
	if err := json.Unmarshal(message, &envelope); err != nil || envelope.Type != "next" {
		return nil, fmt.Errorf("a subscriber received %s", message)
	}
	data, err := decode[struct {
		SeatChanged struct {
			Version int
			Seat    seat
		}
	}](envelope.Payload)
	if err != nil {
		return nil, err
	}
	changed := data.SeatChanged
	index, ok := l.seats[changed.Seat.ID]
	if !ok || changed.Seat.Status != free && changed.Seat.Status != reserved {
		return nil, fmt.Errorf("a subscriber received a change that nobody made: %s", message)
	}
	decoded := &change{message: bytes.Clone(message), version: changed.Version, seat: index, free: changed.Seat.Status == free}
	l.known[string(message)] = decoded
	return decoded, nil
}
