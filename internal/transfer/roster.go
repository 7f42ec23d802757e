package transfer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

var userLayout = sheet.Layout{
	sheet.Required("username", "用户名", "账号", "学号", "学工号"),
	sheet.Optional("name", "姓名", "full name"),
	sheet.Optional("email", "邮箱", "电子邮箱", "电子邮件", "mail address", "email address"),
	sheet.Optional("role", "角色"),
	sheet.Optional("groups", "分组", "用户组", "群组"),
	// Known only so that it never becomes an attribute, which staff can read.
	sheet.Optional("password", "密码", "初始密码"),
}

var roles = map[string]access.Role{
	"reader": access.Reader, "读者": access.Reader,
	"staff": access.Staff, "馆员": access.Staff, "工作人员": access.Staff,
	"admin": access.Admin, "管理员": access.Admin,
}

// roster is a sound file of people, each of them once.
type roster struct {
	table   *sheet.Table
	entries []*entry
	// attributes has the index of each column that is kept as an attribute, under its header in lower case.
	attributes        map[string]int
	ignored           []string
	deactivateMissing bool
}

type entry struct {
	sheet.Row
	key string
	// role is empty where the stored one stays.
	role access.Role
}

// person is the part of an account that a roster decides.
type person struct {
	id                         int
	username, key, name, email string
	role                       access.Role
	groups                     []string
	attributes                 map[string]string
	active                     bool
}

func readRoster(t *sheet.Table, deactivateMissing bool) (*roster, error) {
	r := &roster{table: t, attributes: map[string]int{}, deactivateMissing: deactivateMissing}
	if err := r.readColumns(); err != nil {
		return nil, err
	}
	byKey := make(map[string]*entry, len(t.Rows))
	for _, row := range t.Rows {
		username := t.Text(row, "username")
		e := &entry{row, account.UsernameKey(username), sheet.Choose(t, row, "role", roles, fault.Say("a role. Write reader, staff or admin"))}
		r.checkCells(row)
		if err := account.CheckUsername(username); err != nil {
			t.Reject(row.Number, "username", "%s", err)
		} else if first := byKey[e.key]; first == nil {
			byKey[e.key], r.entries = e, append(r.entries, e)
		} else if differing := r.apply(first, person{}).differences(r.apply(e, person{})); differing != nil {
			t.Reject(row.Number, "username", "%q is also in row %d, and the two differ in %s.", username, first.Number, strings.Join(differing, ", "))
		}
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	if deactivateMissing && len(r.entries) == 0 {
		return nil, sheet.BadFile("The file lists nobody, and would deactivate every reader.")
	}
	return r, nil
}

// attributePrefix heads an attribute whose name would be taken for a column's.
const attributePrefix = "attributes."

func attributeName(header string) string {
	return strings.TrimPrefix(account.AttributeName(header), attributePrefix)
}

func attributeHeader(name string) string {
	if userLayout.Find(name) != "" || strings.HasPrefix(name, attributePrefix) {
		return attributePrefix + name
	}
	return name
}

func (r *roster) readColumns() error {
	var ignored []int
	if index, found := r.table.Index("password"); found {
		ignored = append(ignored, index)
	}
	for _, index := range r.table.Others {
		name := attributeName(r.table.Header[index])
		switch _, twice := r.attributes[name]; {
		case name == "":
			ignored = append(ignored, index)
		case twice:
			return sheet.BadFile("The header has the column %.60q twice. Remove or rename one.", name)
		default:
			if err := account.CheckAttribute(name, ""); err != nil {
				return sheet.BadFile("The header of column %d: %s", index+1, err)
			}
			r.attributes[name] = index
		}
	}
	r.ignored = r.table.Unused(ignored)
	return nil
}

func (r *roster) checkCells(row sheet.Row) {
	t := r.table
	check := func(column string, err error) {
		if err != nil {
			t.Reject(row.Number, column, "%s", err)
		}
	}
	check("name", account.CheckName(t.Text(row, "name")))
	check("email", account.CheckEmail(t.Text(row, "email")))
	if groups := t.List(row, "groups"); groups != nil {
		check("groups", account.CheckGroups(*groups))
	}
	for _, index := range t.Others {
		if name := attributeName(t.Header[index]); name != "" {
			check(t.Header[index], account.CheckAttribute(name, row.Cell(index)))
		}
	}
}

// apply returns the person as the entry leaves them. A column that the file lacks keeps its value.
func (r *roster) apply(e *entry, p person) *person {
	p.active, p.role = true, cmp.Or(e.role, p.role, access.Reader)
	p.name = *cmp.Or(r.table.Given(e.Row, "name"), &p.name)
	p.email = *cmp.Or(r.table.Given(e.Row, "email"), &p.email)
	p.groups = *cmp.Or(r.table.List(e.Row, "groups"), &p.groups)
	stored := p.attributes
	p.attributes = map[string]string{}
	maps.Copy(p.attributes, stored)
	for name, index := range r.attributes {
		if value := e.Cell(index); value == "" {
			delete(p.attributes, name)
		} else {
			p.attributes[name] = value
		}
	}
	return &p
}

// differences names the details in which two states of a person differ.
func (p *person) differences(other *person) (names []string) {
	note := func(name string, same bool) {
		if !same {
			names = append(names, name)
		}
	}
	note("name", p.name == other.name)
	note("email", p.email == other.email)
	note("role", p.role == other.role)
	note("groups", slices.Equal(p.groups, other.groups))
	note("attributes", maps.Equal(p.attributes, other.attributes))
	note("active", p.active == other.active)
	return names
}
