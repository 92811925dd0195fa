package template

import (
	"strconv"
	"strings"

	"letx/core/algebra"
)

// longestOutline bounds the work of RolesOf.
const longestOutline = 1000

// Outline spells the system multiplied out, as in "1:+1A-1BC" for x = ab: the count of unknowns, then the terms of each
// equation, with a capital for each unknown and then for each slot. It is enough to give the roles.
// It is empty for a system so long that it had better be parsed.
func (t *Template) Outline() string {
	var place []int
	for v := range t.graph.variables() {
		place = append(place, v)
	}
	var equations []string
	for _, eq := range t.graph.equations {
		equations = append(equations, spellEquation(eq, place, false))
	}
	if outline := strconv.Itoa(t.Unknowns) + ":" + strings.Join(equations, ";"); len(outline) <= longestOutline {
		return outline
	}
	return ""
}

// RolesOf returns the roles of the template with an outline, in a tenth of the time that Parse takes.
// It reports false for a text that is no outline.
func RolesOf(outline string) (Roles, bool) {
	if len(outline) < 2 || len(outline) > longestOutline || outline[0] < '1' || outline[0] > '0'+algebra.MaxUnknowns || outline[1] != ':' {
		return Roles{}, false
	}
	g := graph{unknowns: int(outline[0] - '0')}
	letters := make([]int, 0, len(outline))
	for rest := range strings.SplitSeq(outline[2:], ";") {
		eq := make([]term, 0, len(rest)/2)
		for at := 0; at < len(rest); {
			if rest[at] != '+' && rest[at] != '-' {
				return Roles{}, false
			}
			sign, first := at, len(letters)
			for at++; at < len(rest) && rest[at]-'0' < 10; {
				at++
			}
			size := rest[sign+1 : at]
			for ; at < len(rest) && int(rest[at]-'A') < g.unknowns+MaxSlots; at++ {
				letters = append(letters, int(rest[at]-'A'))
				g.slots = max(g.slots, int(rest[at]-'A')+1-g.unknowns)
			}
			eq = append(eq, term{size: size, negative: rest[sign] == '-', variables: letters[first:]})
		}
		g.equations = append(g.equations, eq)
	}
	if g.slots == 0 || g.variables() > algebra.MaxVariables {
		return Roles{}, false
	}
	roles := g.roles()
	return roles, len(roles.Whole) > 1
}
