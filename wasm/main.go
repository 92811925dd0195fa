//go:build js && wasm

package main

import (
	"syscall/js"

	"letx/wasm/protocol"
)

// extensions are what the larger builds add. Each is in a file that has its build's name as a tag.
var extensions []func(*protocol.Server)

func main() {
	pace(mostPercent)
	server := protocol.NewServer()
	for _, extend := range extensions {
		extend(server)
	}
	// handle(request: string, file?: Uint8Array): string. It never waits, so it cannot deadlock the event loop.
	handle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var file []byte
		if len(args) > 1 && args[1].Truthy() {
			file = make([]byte, args[1].Length())
			js.CopyBytesToGo(file, args[1])
		}
		return string(server.Handle([]byte(args[0].String()), file))
	})
	js.Global().Call("letxConnect", handle)
	select {}
}
