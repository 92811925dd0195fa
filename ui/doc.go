// Package ui holds the views of the page: state in, HTML out. It does no I/O and is tested without a browser.
//
// A [View] draws in the language of its [Text], the one table of interface text. Two views are rendered when the site
// is built, because they are on screen before Go runs: [View.Page], the document, and [View.Shell], the inside of a
// <letx-solver>. [View.Result] and [View.Announcement] run in the worker after each solve.
//
// The HTML has no inline styles or handlers, so that it passes a strict Content Security Policy. The element finds
// what it needs by id and by data attribute.
package ui
