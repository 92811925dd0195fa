// Package tutor has the operations for teachers' keys, hints and practice, in the classroom build.
// It keeps nothing between requests: each carries its problem and the student's work, so a worker can be replaced at any time.
package tutor
