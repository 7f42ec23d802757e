package recommend

// interest is how well a topic matches a student's keywords, and the one that it matches best.
type interest struct {
	score, best float32
	keyword     string
}

// interests returns an interest for every topic. Keywords count for less as the student makes choices.
func (m *Model) interests(keywords []string, choices int) []interest {
	interests := make([]interest, m.topics)
	worth := keywordWeight / (1 + float32(choices)/keywordHalfLife)
	for _, keyword := range keywords {
		hits := m.index.find(keyword, false)
		var heaviest float32
		for _, hit := range hits {
			heaviest = max(heaviest, hit.weight)
		}
		for topic, hit := range hits {
			// "Machine learning" is not matched by "learning" alone.
			if hit.share <= 0.5 {
				continue
			}
			// Half is for matching at all, so that a topic with a long text is not passed over.
			score, in := worth*(hit.share+hit.weight/heaviest)/2, &interests[topic]
			in.score += score
			if score > in.best {
				in.best, in.keyword = score, keyword
			}
		}
	}
	return interests
}
