package model

import (
	"fmt"
	"sync"

	"letx/core/beam"
	"letx/core/template"
)

// addTemplates parses each text at once, as a file without outlines needs.
func addTemplates(m *beam.Model, texts []string) error {
	for i, text := range texts {
		t, err := template.Parse(text)
		if err != nil {
			return fmt.Errorf("%w: template %d: %w", ErrDamaged, i+1, err)
		}
		m.Add(t)
	}
	return nil
}

// promiseTemplates leaves each text until a search needs it. Only a forged file, with a good checksum, can then turn
// out to have one that does not match its outline.
func promiseTemplates(m *beam.Model, texts, outlines []string) error {
	for i, outline := range outlines {
		roles, ok := template.RolesOf(outline)
		if !ok {
			return fmt.Errorf("%w: the outline of template %d", ErrDamaged, i+1)
		}
		m.Promise(roles, sync.OnceValue(func() *template.Template {
			t, err := template.Parse(texts[i])
			if err != nil || t.Roles.System() != roles.System() || t.Slots != len(roles.Slot) {
				return nil
			}
			return t
		}))
	}
	return nil
}
