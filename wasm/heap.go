//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
)

// With one thread a collection stops a solve for a frame or two, so the heap may fill a fixed room between them.
// A module's memory never shrinks, so what outgrows that room, as the reader's weights do, gets only a small share more.
const (
	heapRoom                  = 32 << 20
	leastPercent, mostPercent = 8, 300
)

// pace sets how far the heap may grow, and does so again after each collection.
func pace(percent uint64) {
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new(*byte), func(percent uint64) {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		live := stats.NextGC * 100 / (100 + percent)
		pace(min(max(100*heapRoom/live, 100+leastPercent)-100, mostPercent))
	}, percent)
}
