//go:build js && wasm && reader

package main

import "letx/wasm/passage"

func init() {
	extensions = append(extensions, passage.Extend)
	// The weights are most of the heap, so a smaller share gives the solver the same room as before.
	gcPercent = 40
}
