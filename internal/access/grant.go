package access

// Grant is the role and the groups that an identity provider gives a person. An empty role says nothing.
type Grant struct {
	Role   Role     `json:"role,omitempty"`
	Groups []string `json:"groups,omitempty"`
}
