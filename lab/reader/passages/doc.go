// Package passages loads the questions on passages that train and score the reader: SQuAD, DROP, word problems of one
// operation, and the model-written reports and stories. [Load] gives each [Set] of [Item]s, split for its uses.
//
// In a file of reports or stories, a passage is one line, with a letter for each number that a question needs, and each of its
// questions is a line that ends in a formula, in words of the passage, or in "none":
//
//	The club has {a 1,250} members, up from {b 980}. It meets in the library.
//	? How many members has it gained? = a - b
//	? Where does it meet? = "the library"
//	? Who founded it? = none
package passages
