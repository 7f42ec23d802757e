package recommend

// These were tuned with cmd/carrel-bench/recommend, on validation items and their redraws.
const (
	tellingTerms = 50   // the most of a topic's terms that link it to others
	textWeight   = 5    // two equal texts count as this many students who chose just those topics
	baseRidge    = 9    // the evidence that it takes to believe that topics are alike
	solverSteps  = 4    // each reaches one student or term further from the choices
	overlapPower = 0.2  // of how much a topic's text shares with all the others
	overlapPrior = 0.2  // of the mean overlap, so that a topic with no text gains little
	peerWeight   = 0.4  // of the peers' choices, beside likeness
	peerPrior    = 0.25 // distant peers count for little until they add up to this
	labelWeight  = 3    // of the topics with the same tags and words, beside likeness
	labelPrior   = 4    // as peerPrior, for those
	cohortWeight = 0.6  // of popularity, beside likeness
	cohortPrior  = 20   // a group's votes are diluted as if by this many more students
	exploration  = 1    // of doubt, beside the score
)

// These are set by judgement: no data set has titles or keywords.
const (
	titleWeight     = 3   // a term in a title counts as this many in the text
	keywordWeight   = 0.5 // enough for a newcomer's keywords to outweigh popularity
	keywordHalfLife = 2   // keywords count for half after this many choices
)
