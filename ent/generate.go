// Package ent holds the stored models and their queries, generated from ent/schema.
package ent

//go:generate go tool ent generate --feature sql/lock,sql/upsert,sql/execquery,sql/modifier ./schema
