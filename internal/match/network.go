package match

import (
	"container/heap"
	"math"
)

// The nodes at which all flow starts and ends.
const source, sink = 0, 1

// network finds a cheapest maximum flow by the primal-dual method. Nodes have prices, such that no arc with
// room costs less than the rise in price along it. An arc that costs just that is tight, and the paths of
// tight arcs are the cheapest ones. Costs are small integers, so thousands of paths are equally cheap and
// a few rounds of pricing serve them all.
type network struct {
	arcs  []arc   // by the node that they leave
	first []int32 // by node, where its arcs start
	price []int
}

// arc is one direction of a link. Flow along it makes room on the arc back, which refunds the cost.
type arc struct{ to, back, room, cost int32 }

// newNetwork calls links twice, to count and then to store them. A node's arcs keep the order of the calls.
func newNetwork(nodes int, links func(link func(from, to, room, cost int))) *network {
	first := make([]int32, nodes+1)
	links(func(from, to, _, _ int) {
		first[from+1]++
		first[to+1]++
	})
	next := make([]int32, nodes)
	for node := range nodes {
		next[node] = first[node]
		first[node+1] += first[node]
	}
	arcs := make([]arc, first[nodes])
	links(func(from, to, room, cost int) {
		arcs[next[from]] = arc{to: int32(to), back: next[to], room: int32(room), cost: int32(cost)}
		arcs[next[to]] = arc{to: int32(from), back: next[from], cost: int32(-cost)}
		next[from]++
		next[to]++
	})
	return &network{arcs: arcs, first: first, price: make([]int, nodes)}
}

func (n *network) from(node int32) []arc { return n.arcs[n.first[node]:n.first[node+1]] }

// slack is what an arc that leaves node costs beyond the rise in price.
func (n *network) slack(node int32, a arc) int { return int(a.cost) + n.price[node] - n.price[a.to] }

// fill sends all the flow that fits, at the least cost.
func (n *network) fill() {
	distance, tight := make([]int, len(n.price)), newTightArcs(n)
	for n.reprice(distance) {
		tight.saturate()
	}
}

// reprice makes the cheapest paths to the sink tight, or reports that there is none. It is Dijkstra's search,
// in which most nodes are reached at no further cost and so skip the heap.
func (n *network) reprice(distance []int) bool {
	for node := range distance {
		distance[node] = math.MaxInt
	}
	distance[source] = 0
	for farther := (&frontier{{node: source}}); farther.Len() > 0; {
		nearest := heap.Pop(farther).(reached)
		if nearest.distance >= distance[sink] {
			break
		}
		if nearest.distance == distance[nearest.node] {
			n.spread(nearest, distance, farther)
		}
	}
	if distance[sink] == math.MaxInt {
		return false
	}
	for node := range n.price {
		n.price[node] += min(distance[node], distance[sink])
	}
	return true
}

// spread settles every node that tight arcs lead to from start, and leaves their neighbours in farther.
func (n *network) spread(start reached, distance []int, farther *frontier) {
	for pending := []int32{start.node}; len(pending) > 0 && start.distance < distance[sink]; {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, a := range n.from(node) {
			if a.room == 0 {
				continue
			}
			through := start.distance + n.slack(node, a)
			if through >= min(distance[a.to], distance[sink]) {
				continue
			}
			distance[a.to] = through
			if through == start.distance {
				pending = append(pending, a.to)
			} else {
				heap.Push(farther, reached{a.to, through})
			}
		}
	}
}

type reached struct {
	node     int32
	distance int
}

// frontier is a heap, nearest first.
type frontier []reached

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].distance < f[j].distance }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(r any)        { *f = append(*f, r.(reached)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
