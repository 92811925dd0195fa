// Package quantity finds the numbers that a text states or implies.
//
// [Find] returns a [Quantity] for each, with its exact value, its [Form] and its unit. It goes through a sentence
// once, and at each token tries these readings in turn:
//
//	clock.go             7:30 pm
//	find.go              a stated number with its sign and currency, read by number.go and fraction.go
//	implied.go           twice, dimes, supplementary
//
// context.go says where a number counts nothing, and unit.go reads units and rates. [Unreadable] finds a numeral
// that has no value. The words that all of these know are in data/.
package quantity
