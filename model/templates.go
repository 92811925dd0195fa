package model

import (
	"errors"
	"sync"

	"letx/core/beam"
	"letx/core/template"
)

// addTemplate leaves a text that has an outline until a search needs it. Only a forged file, with a good checksum, can
// then turn out to have one that does not match.
func addTemplate(m *beam.Model, text, outline string) error {
	if outline == "" {
		t, err := template.Parse(text)
		if err == nil {
			m.Add(t)
		}
		return err
	}
	roles, ok := template.RolesOf(outline)
	if !ok {
		return errors.New("its outline cannot be read")
	}
	m.Promise(roles, sync.OnceValue(func() *template.Template {
		t, err := template.Parse(text)
		if err != nil || t.Roles.System() != roles.System() || t.Slots != len(roles.Slot) {
			return nil
		}
		return t
	}))
	return nil
}
