package recommend_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/recommend"
)

const (
	bridges = iota
	translation
	tumours
	poetry
	concrete
	faces
	plants
	untitled
	education
)

var catalogue = []recommend.Topic{
	bridges:     {Title: "Fatigue in steel bridges", Text: "Load tests on concrete decks"},
	translation: {Title: "Machine learning for translation", Text: "Neural networks"},
	tumours:     {Title: "基于深度学习的肿瘤图像识别", Text: "使用PyTorch"},
	poetry:      {Title: "唐诗中的月亮意象"},
	concrete:    {Title: "Recycled concrete", Text: "Load tests and case studies"},
	faces:       {Title: "人脸图像识别", Text: "深度学习"},
	plants:      {Title: "Networks of plant roots"},
	untitled:    {},
	education:   {Title: "Learning to read", Text: "小学生的学习习惯"},
}

func many(count int, cohort string, chosen ...int) []recommend.Student {
	return slices.Repeat([]recommend.Student{{Chosen: chosen, Cohort: cohort}}, count)
}

func topicsOf(suggestions []recommend.Suggestion) (topics []int) {
	for _, suggestion := range suggestions {
		topics = append(topics, suggestion.Topic)
	}
	return topics
}

func TestTheFirstSuggestionAndItsReason(t *testing.T) {
	cohorts := slices.Concat(many(30, "arts", poetry), many(50, "engineering", bridges))
	like := func(topic int) recommend.Reason { return recommend.Reason{Kind: recommend.LikeChoice, Topic: topic} }
	matches := func(keyword string) recommend.Reason {
		return recommend.Reason{Kind: recommend.MatchesKeyword, Keyword: keyword}
	}
	for name, c := range map[string]struct {
		others  []recommend.Student
		student recommend.Student
		topic   int
		reason  recommend.Reason
	}{
		"English text alone": {nil, recommend.Student{Chosen: []int{poetry, concrete}}, bridges, like(concrete)},
		"Chinese text alone": {nil, recommend.Student{Chosen: []int{faces}}, tumours, like(faces)},
		"text, over the first student's pick": {
			many(1, "", poetry), recommend.Student{Chosen: []int{faces}}, tumours, like(faces),
		},
		"others' choices, over popularity": {
			slices.Concat(cohorts, many(20, "", plants, untitled)), recommend.Student{Chosen: []int{plants}}, untitled, like(plants),
		},
		"a peer with both choices, over those with one": {
			slices.Concat(many(2, "", poetry, plants, untitled), many(2, "", poetry, faces), many(2, "", plants, faces)),
			recommend.Student{Chosen: []int{poetry, plants}},
			untitled, like(poetry),
		},
		"an English keyword, over popularity": {
			cohorts, recommend.Student{Cohort: "arts", Keywords: []string{"opera", "Neural Network"}}, translation, matches("Neural Network"),
		},
		"a Chinese keyword": {cohorts, recommend.Student{Keywords: []string{"肿瘤"}}, tumours, matches("肿瘤")},
		"the cohort":        {cohorts, recommend.Student{Cohort: "arts"}, poetry, recommend.Reason{Kind: recommend.PopularInCohort}},
		"an unknown cohort": {cohorts, recommend.Student{Cohort: "law"}, bridges, recommend.Reason{Kind: recommend.Popular}},
		"half a keyword": {
			cohorts, recommend.Student{Keywords: []string{"deep learning", "机器学习"}}, bridges, recommend.Reason{Kind: recommend.Popular},
		},
		"one classmate's pick": {many(1, "arts", poetry), recommend.Student{Cohort: "arts"}, poetry, recommend.Reason{Kind: recommend.New}},
		"nothing at all":       {nil, recommend.Student{}, bridges, recommend.Reason{Kind: recommend.New}},
	} {
		t.Run(name, func(t *testing.T) {
			got := recommend.Fit(catalogue, c.others).Recommend(recommend.Request{Student: c.student, Limit: 1})
			assert.Equal(t, []recommend.Suggestion{{Topic: c.topic, Reason: c.reason}}, got)
		})
	}
}

func firstFor(topics []recommend.Topic, others []recommend.Student, chosen ...int) int {
	return recommend.Fit(topics, others).Recommend(recommend.Request{Student: recommend.Student{Chosen: chosen}, Limit: 1})[0].Topic
}

func TestAFavouredTagCountsForMoreThanItsWords(t *testing.T) {
	topics := []recommend.Topic{
		{Tags: []string{"Neural Networks"}},
		{Tags: []string{"neural-network", "NEURAL NETWORKS"}},
		{Text: "neural network"},
		{Tags: []string{"neural network", "", "--"}},
		{Tags: []string{"", "--"}},
	}
	assert.Equal(t, 3, firstFor(topics, nil, 0, 1))
}

func TestATagIsAReasonHoweverLongTheTexts(t *testing.T) {
	long := func(word string) (text string) {
		for i := range 60 {
			text += fmt.Sprint(word, i, " ")
		}
		return text
	}
	tags := []string{"robotics"}
	topics := []recommend.Topic{{Text: long("a"), Tags: tags}, {Text: long("a")}, {Text: long("b"), Tags: tags}, {Text: long("b")}, {Tags: tags}}
	got := recommend.Fit(topics, nil).Recommend(recommend.Request{Student: recommend.Student{Chosen: []int{0}}, Limit: 5})
	assert.Contains(t, got, recommend.Suggestion{Topic: 2, Reason: recommend.Reason{Kind: recommend.LikeChoice, Topic: 0}})
}

func TestAWordThatAllTopicsHaveIsNoReason(t *testing.T) {
	topics := make([]recommend.Topic, 40)
	for i := range topics {
		topics[i].Text = "the"
		for word := range 60 {
			topics[i].Text += fmt.Sprintf(" pair%dword%d", i/2, word)
		}
	}
	got := recommend.Fit(topics, nil).Recommend(recommend.Request{Student: recommend.Student{Chosen: []int{0}}, Limit: 2})
	assert.Equal(t, []recommend.Kind{recommend.LikeChoice, recommend.New}, []recommend.Kind{got[0].Reason.Kind, got[1].Reason.Kind})
}

func TestLanguagesAreToldApartByTheirSigns(t *testing.T) {
	index := recommend.NewIndex([]recommend.Topic{{Title: "Cats"}, {Title: "Drivers in C"}, {Title: "基于C#的系统"}, {Title: "Modules in C/C++20"}, {Title: "RFC#793"}})
	assert.Equal(t, []int{4}, index.Search("rfc drafts"))
	assert.Equal(t, []int{3}, index.Search("c++"))
	assert.Equal(t, []int{2}, index.Search("C＃"))
}

func TestBeingLikeSeveralChoicesCountsForMoreThanBeingAsMuchLikeOne(t *testing.T) {
	const narrow, broad = 3, 4
	others := slices.Concat(many(4, "", 0, narrow), many(1, "", 0, broad), many(1, "", 1, broad), many(1, "", 2, broad))
	assert.Equal(t, broad, firstFor(make([]recommend.Topic, 5), others, 0, 1, 2))
}

func TestAnUnseenTopicTakesOnlyTheLastPlaceAndOnlyForAWhile(t *testing.T) {
	model := recommend.Fit(catalogue, slices.Concat(many(30, "", poetry), many(20, "", faces), many(10, "", plants)))
	shown := slices.Repeat([]int{200}, len(catalogue))
	shown[untitled] = 0
	request := recommend.Request{Limit: 3, Exposure: func(topic int) recommend.Exposure { return recommend.Exposure{Shown: shown[topic]} }}

	assert.Equal(t, recommend.Suggestion{Topic: untitled, Reason: recommend.Reason{Kind: recommend.New}}, model.Recommend(request)[2])
	for range 30 {
		topics := topicsOf(model.Recommend(request))
		require.Equal(t, []int{poetry, faces}, topics[:2])
		for _, topic := range topics {
			shown[topic]++
		}
	}
	assert.Greater(t, shown[untitled], 2)
	assert.Equal(t, []int{poetry, faces, plants}, topicsOf(model.Recommend(request)))
}

func TestWithNothingToGoOnTheLeastShownComeFirst(t *testing.T) {
	got := recommend.Fit(catalogue, nil).Recommend(recommend.Request{
		Limit:    2,
		Exposure: func(topic int) recommend.Exposure { return recommend.Exposure{Shown: 100 - topic} },
	})
	assert.Equal(t, []int{education, untitled}, topicsOf(got))
}

// Choices here repeat, and name topics that the model does not have.
func TestSuggestionsAreAlwaysAllowedDistinctAndAsManyAsCanBe(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	someone := func() recommend.Student {
		student := recommend.Student{Cohort: []string{"", "a", "b"}[random.IntN(3)], Keywords: []string{"", "?", "图像"}[:random.IntN(4)]}
		for range random.IntN(5) {
			student.Chosen = append(student.Chosen, random.IntN(len(catalogue)+2)-1)
		}
		return student
	}
	for range 500 {
		topics, others := catalogue[:random.IntN(len(catalogue)+1)], make([]recommend.Student, random.IntN(8))
		for i := range others {
			others[i] = someone()
		}
		allowed := random.Uint()
		request := recommend.Request{
			Student: someone(), Limit: random.IntN(8),
			Allow:    func(topic int) bool { return allowed>>topic&1 == 1 },
			Exposure: func(int) recommend.Exposure { return recommend.Exposure{Shown: random.IntN(9), Chosen: random.IntN(3)} },
		}
		var open []int
		for topic := range topics {
			if request.Allow(topic) && !slices.Contains(request.Student.Chosen, topic) {
				open = append(open, topic)
			}
		}

		got := recommend.Fit(topics, others).Recommend(request)
		require.Len(t, got, min(request.Limit, len(open)))
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(topicsOf(got)))), len(got))
		for _, suggestion := range got {
			require.Contains(t, open, suggestion.Topic)
			if suggestion.Reason.Kind == recommend.LikeChoice {
				require.Contains(t, request.Student.Chosen, suggestion.Reason.Topic)
			}
		}
	}
}

func TestSearch(t *testing.T) {
	index := recommend.NewIndex(catalogue)
	for query, want := range map[string][]int{
		"concrete":         {concrete, bridges},
		"steel concrete":   {bridges, concrete},
		"BRIDGE":           {bridges},
		"study":            {concrete},
		"machine lear":     {translation, education},
		"lear machine":     {translation},
		"深度学习":             {tumours, faces, education},
		"诗":                {poetry},
		"ｐｙｔｏｒｃｈ":          {tumours},
		"pytorch图像":        {tumours, faces},
		"opera":            nil,
		"":                 nil,
		" %_*\\ \xff \x00": nil,
	} {
		assert.Equal(t, want, index.Search(query), query)
	}
}
