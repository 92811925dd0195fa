// Package browser tests the built site in real Chromium, and measures it there. It has nothing but tests.
//
// The tests build the site once, into a temporary folder. Each opens a tab whose proxy is a server in the test, which
// plays a careless school host: plain HTTP, a sub-path, wrong MIME types and a strict Content Security Policy. As the
// proxy it sees every request, the worker's too, and passes none on. So every test also asserts that no request left
// the site's folder, that the policy was not broken and that no exception went uncaught.
//
// Chromium is LETX_CHROMIUM, or is found on PATH. Without it the tests skip, except in CI.
package browser
