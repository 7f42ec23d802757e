package match

// Optimal places as many students as can be placed, with the least sum of ranks. Many allocations do that
// equally well: order decides which one it is, so that a student's index counts for nothing.
//
// It is a cheapest maximum flow, in which each student sends one unit through a topic and its supervisor.
func Optimal(market Market, order []int) Allocation {
	firstStudent := sink + 1
	firstTopic := firstStudent + len(order)
	firstSupervisor := firstTopic + len(market.Topics)

	net := newNetwork(firstSupervisor+len(market.Quotas), func(link func(from, to, room, cost int)) {
		for turn, student := range order {
			for _, choice := range market.Choices[student] {
				link(firstStudent+turn, firstTopic+choice.Topic, 1, choice.Rank)
			}
			link(source, firstStudent+turn, 1, 0)
		}
		for i, topic := range market.Topics {
			link(firstTopic+i, firstSupervisor+topic.Supervisor, min(topic.Capacity, len(order)), 0)
		}
		for i, quota := range market.Quotas {
			link(firstSupervisor+i, sink, min(quota, len(order)), 0)
		}
	})
	net.fill()

	got := make(Allocation, len(market.Choices))
	for turn, student := range order {
		arcs := net.from(int32(firstStudent + turn))
		for i := range market.Choices[student] {
			if arcs[i].room == 0 {
				got[student] = &market.Choices[student][i]
			}
		}
	}
	return got
}
