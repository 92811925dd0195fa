// Package practice marks a student's work on a problem, gives hints, and draws further problems.
//
// A [Problem] is a text with the result that it is marked against. [Problem.MarkAnswer] and [Problem.MarkSetUp] each
// give a [Mark], whose [Finding] is data: package ui words it. [Hints] cuts a worked solution into hints, and a
// [Library] draws problems from the families.
//
// A right value does not make a set-up right, since x + 1 = 81 has one. So each of the student's unknowns is matched
// with a thing in the story, each number is traced to the story's, and the equation must still hold when the story's
// numbers are changed. A set-up is called wrong only on evidence, most often a small repair that makes it right.
package practice
