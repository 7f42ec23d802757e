package account

import (
	"context"
	"runtime"
	"strings"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	minPasswordLength = 8
	maxPasswordBytes  = 1024
)

// hashCost is OWASP's recommendation for argon2id: 19 MiB, two passes, one lane.
var hashCost = &argon2id.Params{Memory: 19 * 1024, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

func checkPassword(password string) error {
	switch {
	case len(password) > maxPasswordBytes:
		return fault.New(fault.InvalidInput, "The password is longer than %d bytes.", maxPasswordBytes).On("password")
	case !utf8.ValidString(password) || strings.ContainsRune(password, 0):
		return fault.New(fault.InvalidInput, "The password contains NUL or is not valid UTF-8.").On("password")
	case utf8.RuneCountInString(password) < minPasswordLength:
		return fault.New(fault.InvalidInput, "The password needs at least %d characters.", minPasswordLength).On("password")
	default:
		return nil
	}
}

// hashPassword normalises first, since keyboards differ in how they encode one letter.
func hashPassword(password string) (string, error) {
	return argon2id.CreateHash(norm.NFKC.String(password), hashCost)
}

// passwordMatches takes as long without a hash as with one, so its timing does not tell who has an account.
func passwordMatches(password, hash string) (bool, error) {
	if hash == "" {
		_, err := hashPassword(password)
		return false, err
	}
	return argon2id.ComparePasswordAndHash(norm.NFKC.String(password), hash)
}

// newHashing keeps a crowd that is signing in to half the cores, and four at most.
func newHashing() *line { return newLine(min(max(runtime.GOMAXPROCS(0)/2, 1), 4)) }

// hashNew checks and hashes a password that someone has chosen.
func (s *Service) hashNew(ctx context.Context, password string) (hash string, err error) {
	if err := checkPassword(password); err != nil {
		return "", err
	}
	err = s.hashing.inTurn(ctx, "", func() error {
		hash, err = hashPassword(password)
		return err
	})
	return hash, err
}
