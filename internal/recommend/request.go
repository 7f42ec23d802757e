package recommend

// Request asks for up to Limit suggestions. The student need not have been in the fit, and those of their
// choices that the model has no topic for are ignored.
type Request struct {
	Student Student
	Limit   int
	// Allow says whether a topic may be suggested. Nil allows all. The student's own choices never are.
	Allow func(topic int) bool
	// Exposure says how a topic has fared so far. Nil turns exploration off.
	Exposure func(topic int) Exposure
}

// Exposure is how often a topic has been suggested, and how often chosen.
type Exposure struct{ Shown, Chosen int }

// Suggestion is a topic, and why it is suggested.
type Suggestion struct {
	Topic  int
	Reason Reason
}

// Reason is what counted most for a suggestion.
type Reason struct {
	Kind Kind
	// Topic is the student's own choice, for LikeChoice.
	Topic int
	// Keyword is the student's own keyword, for MatchesKeyword.
	Keyword string
}

// Kind is a kind of reason.
type Kind string

// The kinds of reason.
const (
	LikeChoice      Kind = "LIKE_CHOICE"
	MatchesKeyword  Kind = "MATCHES_KEYWORD"
	PopularInCohort Kind = "POPULAR_IN_COHORT"
	Popular         Kind = "POPULAR"
	New             Kind = "NEW" // hardly anyone has chosen it yet
)
