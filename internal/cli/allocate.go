package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sheet"
)

type allocateCommand struct {
	Dir      string `arg:"" type:"existingdir" help:"A folder with supervisors, topics, preferences and perhaps supervisor_rankings, each .csv or .xlsx."`
	Method   string `required:"" enum:"optimal,stable,lottery" help:"One of ${enum}."`
	Seed     string `placeholder:"TEXT" help:"Decides the draw that settles ties. By default it is a hash of everyone's choices."`
	Encoding string `placeholder:"NAME" help:"The files' encoding, such as gb18030, if it is not Unicode."`
}

func (c allocateCommand) Run(in invocation) error {
	options := selection.FolderOptions{Method: round.Method(strings.ToUpper(c.Method)), Seed: c.Seed, Encoding: c.Encoding}
	outcome, err := selection.Allocate(os.DirFS(c.Dir), options)
	if err != nil {
		return err
	}
	rows, sum := [][]string{{"student", "topic", "rank"}}, 0
	for _, p := range outcome.Placed {
		rows, sum = append(rows, []string{sheet.Guard(p.Student), sheet.Guard(p.Topic), strconv.Itoa(p.Rank)}), sum+p.Rank
	}
	for _, note := range outcome.Notes {
		fmt.Fprintln(in.progress, note)
	}
	fmt.Fprintf(in.progress, "Placed %d of %d students. Their ranks add up to %d.\n", len(outcome.Placed), outcome.Students, sum)
	return csv.NewWriter(in.out).WriteAll(rows)
}
