package account

import (
	"fmt"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
)

// linkWording is a mail's subject and text. The text is a format, of a username and a link.
type linkWording struct{ subject, text string }

var linkWordings = map[purpose]map[rules.Language]linkWording{
	invitation: {
		rules.English: {"Your account for reserving seats", "An account named %s is ready for you. Choose its password within 14 days:\n\n%s"},
		rules.Chinese: {"您的座位预约账号", "已为您创建账号 %s。请在 14 天内设置密码：\n\n%s"},
	},
	reset: {
		rules.English: {"Choose a new password", "Someone asked for a new password for the account %s. If that was you, choose one within an hour. If not, you need do nothing.\n\n%s"},
		rules.Chinese: {"设置新密码", "有人申请为账号 %s 设置新密码。如果是您本人，请在一小时内完成设置；否则请忽略此邮件。\n\n%s"},
	},
	// Nothing is known of the reader's language yet.
	registration: {
		"": {"Confirm your address / 验证您的邮箱", "To create the account %s, open this link within an hour. If you did not ask for it, you need do nothing.\n\n" +
			"请在一小时内打开此链接以创建账号。如非您本人申请，请忽略此邮件。\n\n%s"},
	},
}

func (p purpose) message(to *ent.User, link string) *notify.Message {
	w := linkWordings[p][to.Language]
	return &notify.Message{To: *to.Email, Subject: w.subject, Body: fmt.Sprintf(w.text, to.Username, link)}
}
