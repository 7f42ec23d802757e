package match

import "slices"

// network finds maximum flows in depth-first sweeps, after Pothen and Fan. A sweep never goes back to an arc
// that has failed it, and the sweeps end with one that sends nothing.
type network struct {
	arcs    []arc   // by the node that they leave
	forward []int32 // by link, its arc
	first   []int32 // by node, where its arcs start
	next    []int32 // by node, its first arc that has not failed in this sweep
	entered []bool  // by node, whether it is on the current path or was a dead end
}

// arc is one direction of a link. Flow along it makes room on the arc back.
type arc struct{ to, back, room int32 }

func newNetwork(nodes int) *network {
	return &network{first: make([]int32, nodes+1), next: make([]int32, nodes), entered: make([]bool, nodes)}
}

// fill adds to the links all the flow that fits, whatever it costs.
func (n *network) fill(links []*link) {
	n.load(links)
	for again := true; again; {
		again = false
		clear(n.entered)
		copy(n.next, n.first)
		for n.send(source) {
			again = true
		}
	}
	for i, l := range links {
		a := n.arcs[n.forward[i]]
		l.room, l.flow = a.room, n.arcs[a.back].room
	}
}

// reaches reports whether, after fill, more flow could still get from the source to a node.
func (n *network) reaches(node int32) bool { return n.entered[node] }

// load lays out the arcs. Those of one node keep the order of the links.
func (n *network) load(links []*link) {
	clear(n.first)
	for _, l := range links {
		n.first[l.from+1]++
		n.first[l.to+1]++
	}
	for node := range n.next {
		n.first[node+1] += n.first[node]
	}
	copy(n.next, n.first)
	n.arcs = slices.Grow(n.arcs[:0], 2*len(links))[:2*len(links)]
	n.forward = n.forward[:0]
	for _, l := range links {
		out, back := n.next[l.from], n.next[l.to]
		n.arcs[out] = arc{to: l.to, back: back, room: l.room}
		n.arcs[back] = arc{to: l.from, back: out, room: l.flow}
		n.forward = append(n.forward, out)
		n.next[l.from]++
		n.next[l.to]++
	}
}

// send moves one unit from node to the sink, if it finds a way.
func (n *network) send(node int32) bool {
	n.entered[node] = true
	for ; n.next[node] < n.first[node+1]; n.next[node]++ {
		a := &n.arcs[n.next[node]]
		if a.room > 0 && !n.entered[a.to] && (a.to == sink || n.send(a.to)) {
			a.room--
			n.arcs[a.back].room++
			n.entered[node] = false
			return true
		}
	}
	return false
}
