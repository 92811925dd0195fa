// Package template holds equation systems whose numbers are slots.
//
// A [Template] keeps its written form, and has a Key that is the same however the system is written.
// Its [Roles] name its parts for the features, and [Template.Screen] solves it in floats for the search.
// [Abstract] makes a template of equations whose numbers are tied to a text; [Induce] finds those ties.
package template
