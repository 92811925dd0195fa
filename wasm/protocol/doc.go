// Package protocol is the conversation between the page and Go: one [Request] in, one [Reply] out, both as JSON.
// A [Server] holds the loaded models between requests. It knows nothing of the browser, so its tests run natively.
//
// A larger build adds its operations from a package of its own, such as letx/wasm/passage, with [Server.Add].
// static/protocol.d.ts has the same shapes for the script.
package protocol
