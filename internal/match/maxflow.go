package match

import "slices"

// network finds maximum flows by Dinic's method. It keeps its memory from one to the next.
type network struct {
	arcs    []arc   // by the node that they leave
	forward []int32 // by link, its arc
	first   []int32 // by node, where its arcs start
	next    []int32 // by node, its first arc that is not known to be a dead end
	level   []int32 // by node, 1 more than its steps from the source, or 0 if out of reach
	queue   []int32
}

// arc is one direction of a link. Flow along it makes room on the arc back.
type arc struct{ to, back, room int32 }

func newNetwork(nodes int) *network {
	return &network{first: make([]int32, nodes+1), next: make([]int32, nodes), level: make([]int32, nodes)}
}

// fill adds to the links all the flow that fits, whatever it costs.
func (n *network) fill(links []*link) {
	n.load(links)
	for n.layer() {
		copy(n.next, n.first)
		for sent := true; sent; {
			sent = n.send(source)
		}
	}
	for i, l := range links {
		a := n.arcs[n.forward[i]]
		l.room, l.flow = a.room, n.arcs[a.back].room
	}
}

// reaches reports whether, after fill, more flow could still get from the source to a node.
func (n *network) reaches(node int32) bool { return n.level[node] > 0 }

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

// layer gives each node its level, and reports whether the sink is in reach.
func (n *network) layer() bool {
	clear(n.level)
	n.level[source] = 1
	n.queue = append(n.queue[:0], source)
	for head := 0; head < len(n.queue); head++ {
		node := n.queue[head]
		if node == sink {
			continue
		}
		for _, a := range n.arcs[n.first[node]:n.first[node+1]] {
			if a.room > 0 && n.level[a.to] == 0 {
				n.level[a.to] = n.level[node] + 1
				n.queue = append(n.queue, a.to)
			}
		}
	}
	return n.reaches(sink)
}

// send moves one unit from node to the sink, a level at a time. The last step may start at any level: long
// paths are as good as short ones, and taking them at once saves most of the layering.
func (n *network) send(node int32) bool {
	for ; n.next[node] < n.first[node+1]; n.next[node]++ {
		a := &n.arcs[n.next[node]]
		if a.room > 0 && (a.to == sink || n.level[a.to] == n.level[node]+1 && n.send(a.to)) {
			a.room--
			n.arcs[a.back].room++
			return true
		}
	}
	return false
}
