package main

import (
	"context"
	"fmt"
)

const (
	policyDocument = `mutation($input: PolicyCreateInput!) {
		outcome: policyCreate(input: $input) { policy { id } userErrors { code message } } }`
	roomPolicyDocument = `mutation($id: ID!, $policy: ID) {
		outcome: roomUpdate(input: {id: $id, policyId: $policy}) { userErrors { code message } } }`
)

// setPolicy creates a policy from its settings in JSON, and gives it to the rooms.
func (t *trial) setPolicy(ctx context.Context, srv *server, settings string, rooms ...room) error {
	type payload struct {
		Outcome struct {
			Policy     struct{ ID string }
			UserErrors []userError
		}
	}
	mutate := func(document, variables string) (policy string, err error) {
		data, err := ask[payload](ctx, srv, t.Admin, document, variables)
		if len(data.Outcome.UserErrors) > 0 {
			err = &data.Outcome.UserErrors[0]
		}
		return data.Outcome.Policy.ID, err
	}
	policy, err := mutate(policyDocument, `{"input":`+settings+`}`)
	if err != nil {
		return err
	}
	for _, r := range rooms {
		if _, err := mutate(roomPolicyDocument, fmt.Sprintf(`{"id":%q,"policy":%q}`, r.ID, policy)); err != nil {
			return err
		}
	}
	return nil
}
