package model

import (
	"encoding/binary"
	"slices"
	"sync"

	"letx/core/beam"
	"letx/core/key"
	"letx/core/template"
)

// asRead returns each template as its text gives it. One that was induced from a problem may list its roles in another order.
func asRead(templates []*template.Template) []*template.Template {
	read := slices.Clone(templates)
	for i, t := range templates {
		if again, err := template.Parse(t.String()); err == nil {
			read[i] = again
		}
	}
	return read
}

func appendTexts(body []byte, templates []*template.Template) []byte {
	body = binary.AppendUvarint(body, uint64(len(templates)))
	for _, t := range templates {
		text := t.String()
		body = append(binary.AppendUvarint(body, uint64(len(text))), text...)
	}
	return body
}

func roleLists(t *template.Template) [][]key.Key {
	return append([][]key.Key{t.Roles.Whole}, t.Roles.Slot...)
}

// allRoles returns each role once, in the order of their keys.
func allRoles(templates []*template.Template) (roles []key.Key) {
	for _, t := range templates {
		roles = append(roles, slices.Concat(roleLists(t)...)...)
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

func appendRoles(body []byte, templates []*template.Template, columns map[key.Key]int32) []byte {
	for _, t := range templates {
		body = binary.AppendUvarint(body, uint64(t.Slots))
		for _, list := range roleLists(t) {
			body = binary.AppendUvarint(body, uint64(len(list)))
			for _, role := range list {
				body = binary.AppendUvarint(body, uint64(columns[role]))
			}
		}
	}
	return body
}

// promise reads a template's roles, and leaves its text until a search needs it. Only a forged file, with a good
// checksum, can then turn out to have a text that does not match.
func (r *reader) promise(m *beam.Model, text string, columns []key.Key) {
	slots := r.count(1)
	if slots == 0 || slots > template.MaxSlots {
		r.fail()
		return
	}
	roles := beam.Columns{Whole: r.numbers(len(columns)), Slot: make([][]int32, slots)}
	for s := range roles.Slot {
		roles.Slot[s] = r.numbers(len(columns))
	}
	if r.failed || len(roles.Whole) <= template.SystemRole {
		r.fail()
		return
	}
	system := columns[roles.Whole[template.SystemRole]]
	m.Promise(system, roles, sync.OnceValue(func() *template.Template {
		t, err := template.Parse(text)
		if err != nil || t.Roles.System() != system || t.Slots != slots {
			return nil
		}
		return t
	}))
}
