package transfer

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
)

// statusWords are what booking systems call each status, folded.
var statusWords = map[rules.Status]string{
	rules.Completed: "completed complete finished done ended used attended fulfilled checkedout 已完成 完成 已结束 已使用 已履约 已签退 已退座 已离座",
	rules.Cancelled: "cancelled canceled cancel withdrawn declined denied rejected deleted cancelledbyuser cancelledbyadmin 已取消 取消 已撤销 已拒绝",
	rules.NoShow:    "noshow missed absent notcheckedin 未签到 未到 爽约 失约 未履约",
	rules.Released:  "released awaytimeout 已释放 暂离超时",
	rules.CheckedIn: "checkedin inuse occupied 已签到 使用中",
	rules.Away:      "away 暂离 暂离中",
	rules.Pending:   "pending reserved booked confirmed approved 已预约 预约成功 待签到",
	rules.Offered:   "offered 待接受",
}

var endings = []rules.Status{rules.Completed, rules.Cancelled, rules.NoShow, rules.Released}

// statusKey folds a word, and leaves a code as it is: -1 is not 1, and one tick is not another.
func statusKey(word string) string {
	if strings.ContainsFunc(word, unicode.IsLetter) {
		return sheet.Fold(word)
	}
	return norm.NFKC.String(strings.TrimSpace(word))
}

// readStatuses adds an operator's own words, each for one of the endings, to the known ones.
func readStatuses(own map[string]string) (map[string]rules.Status, error) {
	known := map[string]rules.Status{}
	for status, words := range statusWords {
		for word := range strings.FieldsSeq(words) {
			known[word] = status
		}
	}
	added := map[string]rules.Status{}
	for word, meaning := range own {
		if added[statusKey(word)] = known[sheet.Fold(meaning)]; !slices.Contains(endings, added[statusKey(word)]) {
			return nil, fault.New(fault.InvalidInput, "%.60q is not completed, cancelled, no-show or released.", meaning).On("statuses")
		}
	}
	maps.Copy(known, added)
	return known, nil
}
