package match

import "math"

// The nodes at which all flow starts and ends.
const source, sink = 0, 1

// link carries flow at a cost for each unit, and has room for more.
type link struct{ from, to, cost, flow, room int32 }

// fillCheaply sends all the flow that fits from source to sink, at the least cost, by the primal-dual method.
//
// Nodes have prices, such that no link with room costs less than the rise in price along it, and none with
// flow costs more. A link that costs just that is tight, and paths of tight links are the cheapest. So it
// fills the tight links, raises the price of all that they no longer reach, and starts again. Costs are small
// integers, so thousands of paths are equally cheap and a few rounds serve them all.
func fillCheaply(nodes int, links []link) {
	price, net := make([]int, nodes), newNetwork(nodes)
	slack := func(l *link) int { return int(l.cost) + price[l.from] - price[l.to] }
	var tight []*link
	for {
		tight = tight[:0]
		for i := range links {
			if l := &links[i]; slack(l) == 0 {
				tight = append(tight, l)
			}
		}
		net.fill(tight)

		// The least rise that opens a way further: along a link with room, or back against one with flow.
		rise := math.MaxInt
		for i := range links {
			switch l := &links[i]; {
			case net.reaches(l.from) == net.reaches(l.to):
			case net.reaches(l.from) && l.room > 0:
				rise = min(rise, slack(l))
			case net.reaches(l.to) && l.flow > 0:
				rise = min(rise, -slack(l))
			}
			if rise == 1 {
				break
			}
		}
		if rise == math.MaxInt {
			return
		}
		for node := range price {
			if !net.reaches(int32(node)) {
				price[node] += rise
			}
		}
	}
}
