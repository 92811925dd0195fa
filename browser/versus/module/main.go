//go:build js && wasm

// Command module is the encoder alone, for the page of browser/versus.
package main

import (
	"syscall/js"
	"unsafe"

	"letx/core/reader/encoder"
	"letx/model/readerfile"
)

func main() {
	source := js.Global().Get("readerFile")
	file := make([]byte, source.Length())
	js.CopyBytesToGo(file, source)
	m, err := readerfile.Decode(file)
	if err != nil {
		panic(err)
	}
	e := encoder.New(m.Encoder)

	// encode(ids: number[], solver: boolean): Uint8Array, the bytes of the states. Every kind is 0.
	js.Global().Set("encode", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ids := make([]int32, args[0].Length())
		for i := range ids {
			ids[i] = int32(args[0].Index(i).Int())
		}
		var adapter *encoder.Adapter
		if args[1].Bool() {
			adapter = m.Solver
		}
		states := e.Encode(ids, make([]uint8, len(ids)), adapter)
		out := js.Global().Get("Uint8Array").New(4 * len(states))
		js.CopyBytesToJS(out, unsafe.Slice((*byte)(unsafe.Pointer(&states[0])), 4*len(states)))
		return out
	}))
	select {}
}
