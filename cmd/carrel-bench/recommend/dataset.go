package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/carrel-app/carrel/internal/recommend"
)

// dataset is a folder of CSVs: items (item, text), interactions (user, item), splits (fold, user, test_item,
// validation_item) and, if there are cohorts, users (user, cohort).
type dataset struct {
	topics []recommend.Topic
	folds  [][]trial
}

// trial is a student with one of their choices hidden.
type trial struct {
	student recommend.Student
	hidden  int
}

// load hides each test item. Unless those are to be found, it hides the validation item too, and asks for that.
func load(dir string, test bool) (*dataset, error) {
	data := &dataset{}
	items, folds := map[string]int{}, map[string]int{}
	chosen, cohorts := map[string][]int{}, map[string]string{}
	item := func(name string) (int, error) {
		if index, known := items[name]; known {
			return index, nil
		}
		return 0, fmt.Errorf("item %q is not in items.csv", name)
	}

	if err := eachRow(dir, "items.csv", 2, func(row []string) error {
		items[row[0]] = len(data.topics)
		data.topics = append(data.topics, recommend.Topic{Text: row[1]})
		return nil
	}); err != nil {
		return nil, err
	}
	if err := eachRow(dir, "interactions.csv", 2, func(row []string) error {
		topic, err := item(row[1])
		chosen[row[0]] = append(chosen[row[0]], topic)
		return err
	}); err != nil {
		return nil, err
	}
	if err := eachRow(dir, "users.csv", 2, func(row []string) error {
		cohorts[row[0]] = row[1]
		return nil
	}); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return data, eachRow(dir, "splits.csv", 4, func(row []string) error {
		testItem, testErr := item(row[2])
		hidden, err := item(row[3])
		if test {
			hidden = testItem
		}
		seen := slices.DeleteFunc(slices.Clone(chosen[row[1]]), func(topic int) bool { return topic == testItem || topic == hidden })
		if _, known := folds[row[0]]; !known {
			folds[row[0]] = len(data.folds)
			data.folds = append(data.folds, nil)
		}
		fold := &data.folds[folds[row[0]]]
		*fold = append(*fold, trial{recommend.Student{Chosen: seen, Cohort: cohorts[row[1]]}, hidden})
		return errors.Join(testErr, err)
	})
}

// redraw repeats each fold so many times, hiding another of each student's choices at random. One validation item
// for each student is too few to tell a small gain from luck.
func (d *dataset) redraw(times int) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, fold := range slices.Repeat(d.folds, times) {
		fold = slices.Clone(fold)
		for i := range fold {
			t := &fold[i]
			choices := append(slices.Clone(t.student.Chosen), t.hidden)
			at := random.IntN(len(choices))
			t.hidden = choices[at]
			t.student.Chosen = slices.Delete(choices, at, at+1)
		}
		d.folds = append(d.folds, fold)
	}
}

// eachRow reads the rows after the heading, of which there must be some.
func eachRow(dir, name string, columns int, read func(row []string) error) error {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = columns
	rows, err := reader.ReadAll()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if len(rows) < 2 {
		return fmt.Errorf("%s has no rows", name)
	}
	for i, row := range rows[1:] {
		if err := read(row); err != nil {
			return fmt.Errorf("%s, row %d: %w", name, i+2, err)
		}
	}
	return nil
}
