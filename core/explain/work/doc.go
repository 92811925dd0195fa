// Package work solves equations the way they are solved on a blackboard, one [Move] a line.
//
// [Solve] takes a system to its solutions, and [Calculate] works out an expression that has only numbers. A Move is
// data and has no words. Whatever these methods cannot do, or could do only at great length, becomes the single move
// [Outright], whose values come from package algebra.
package work
