package recommend_test

import (
	"math/rand/v2"
	"testing"

	"github.com/carrel-app/carrel/internal/recommend"
)

// BenchmarkLargeRound has 3,000 topics of 300 Chinese characters, and 10,000 students with ten choices each.
func BenchmarkLargeRound(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	words := rand.NewZipf(random, 1.1, 10, 10_000)
	text := func(length int) string {
		var characters []rune
		for range length / 2 {
			word := rune(words.Uint64())
			characters = append(characters, '一'+word%1999, '一'+word%2003)
		}
		return string(characters)
	}
	topics, students := make([]recommend.Topic, 3_000), make([]recommend.Student, 10_000)
	for i := range topics {
		topics[i] = recommend.Topic{Title: text(20), Text: text(280), Tags: []string{text(2), text(2), text(4)}}
	}
	for i := range students {
		students[i] = recommend.Student{Cohort: string(rune('a' + i%4)), Keywords: []string{text(4), text(4), text(2)}}
		for range 10 {
			students[i].Chosen = append(students[i].Chosen, random.IntN(len(topics)))
		}
	}
	model, index, query := recommend.Fit(topics, students), recommend.NewIndex(topics), text(6)

	b.Run("fit", func(b *testing.B) {
		for b.Loop() {
			recommend.Fit(topics, students)
		}
	})
	b.Run("recommend", func(b *testing.B) {
		for b.Loop() {
			model.Recommend(recommend.Request{Student: students[random.IntN(len(students))], Limit: 10})
		}
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			index.Search(query)
		}
	})
}
