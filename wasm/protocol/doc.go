// Package protocol is the conversation between the page and Go: one [Request] in, one [Reply] out, both as JSON.
// A [Server] holds the loaded models between requests. It knows nothing of the browser, so its tests run natively.
//
// static/protocol.d.ts has the same shapes for the script.
package protocol
