package match

// Optimal places as many students as can be placed, with the least sum of ranks. Many allocations do that
// equally well: order decides which one it is, so that a student's index counts for nothing.
//
// It is a cheapest maximum flow, in which each student sends one unit through a topic and its supervisor.
func Optimal(market Market, order []int) Allocation {
	firstStudent := sink + 1
	firstTopic := firstStudent + len(order)
	firstSupervisor := firstTopic + len(market.Topics)
	nodes := firstSupervisor + len(market.Quotas)

	choices := 0
	for _, list := range market.Choices {
		choices += len(list)
	}
	links := make([]link, 0, choices+nodes)
	connect := func(from, to, room, cost int) {
		links = append(links, link{from: int32(from), to: int32(to), cost: int32(cost), room: int32(min(room, len(order)))})
	}
	// Links nearer the sink come first, so that a path takes spare room before it tries moving someone.
	for i, quota := range market.Quotas {
		connect(firstSupervisor+i, sink, quota, 0)
	}
	for i, topic := range market.Topics {
		connect(firstTopic+i, firstSupervisor+topic.Supervisor, topic.Capacity, 0)
	}
	firstChoice := len(links)
	for turn, student := range order {
		for _, choice := range market.Choices[student] {
			connect(firstStudent+turn, firstTopic+choice.Topic, 1, choice.Rank)
		}
	}
	for turn := range order {
		connect(source, firstStudent+turn, 1, 0)
	}
	fillCheaply(nodes, links)

	got := make(Allocation, len(market.Choices))
	links = links[firstChoice:]
	for _, student := range order {
		for i := range market.Choices[student] {
			if links[i].flow > 0 {
				got[student] = &market.Choices[student][i]
			}
		}
		links = links[len(market.Choices[student]):]
	}
	return got
}
