package match

// tightArcs is the small part of a network that flow may use at the current prices.
type tightArcs struct {
	net   *network
	arcs  []int32 // indices into the network's, by the node that they leave
	first []int32 // by node, where its arcs start
	next  []int32 // by node, its first arc that is not known to be a dead end
	level []int32 // by node, 1 more than its steps from the source, or 0 if out of reach
	queue []int32
}

func newTightArcs(net *network) *tightArcs {
	nodes := len(net.price)
	return &tightArcs{net: net, first: make([]int32, nodes+1), next: make([]int32, nodes), level: make([]int32, nodes)}
}

// saturate sends flow until no tight path is left, by Dinic's method.
func (t *tightArcs) saturate() {
	t.collect()
	for t.layer() {
		copy(t.next, t.first)
		for sent := true; sent; {
			sent = t.send(source)
		}
	}
}

// collect keeps the full arcs too, because flow the other way gives them room.
func (t *tightArcs) collect() {
	t.arcs = t.arcs[:0]
	for node := range int32(len(t.level)) {
		for i, a := range t.net.from(node) {
			if t.net.slack(node, a) == 0 {
				t.arcs = append(t.arcs, t.net.first[node]+int32(i))
			}
		}
		t.first[node+1] = int32(len(t.arcs))
	}
}

// layer gives each node its level, and reports whether the sink is in reach.
func (t *tightArcs) layer() bool {
	clear(t.level)
	t.level[source] = 1
	t.queue = append(t.queue[:0], source)
	for head := 0; head < len(t.queue); head++ {
		node := t.queue[head]
		if node == sink {
			continue
		}
		for _, i := range t.arcs[t.first[node]:t.first[node+1]] {
			if a := t.net.arcs[i]; a.room > 0 && t.level[a.to] == 0 {
				t.level[a.to] = t.level[node] + 1
				t.queue = append(t.queue, a.to)
			}
		}
	}
	return t.level[sink] > 0
}

// send moves one unit from node to the sink, a level at a time. The last step may start at any level: long
// paths are as cheap as short ones, and taking them at once saves most of the layering.
func (t *tightArcs) send(node int32) bool {
	for ; t.next[node] < t.first[node+1]; t.next[node]++ {
		a := &t.net.arcs[t.arcs[t.next[node]]]
		if a.room > 0 && (a.to == sink || t.level[a.to] == t.level[node]+1 && t.send(a.to)) {
			a.room--
			t.net.arcs[a.back].room++
			return true
		}
	}
	return false
}
