// Package beam searches for the best derivations of a problem.
//
// A [Model] is a list of templates with weights. [Space.Reset] scores every template for one problem and ranks them.
// [Space.Search] then expands the alignments of the best K, depth first with bounds, and returns the best
// [Derivation] values with different answers. It stops at a budget of work, so results are the same everywhere.
package beam
