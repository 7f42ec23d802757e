package notify

import (
	"crypto/x509"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
)

// Queue lets tests hear of finished attempts, and skip the wait for the next.
func (s *Service) Queue() *river.Client[pgx.Tx] { return s.queue }

// Trust makes the mailer accept that certificate.
func (s *Service) Trust(certificate *x509.Certificate) {
	s.mailer.tls.RootCAs = x509.NewCertPool()
	s.mailer.tls.RootCAs.AddCert(certificate)
}
