// Package explain turns a solved reading into what a teacher would write on the board.
//
// A [Solution] gives its names, its sentence, a list of [Step] values, and a [Picture] where one helps. The names
// come from package label and the moves from package work. The words of the steps are all in data/steps.txt.
package explain
