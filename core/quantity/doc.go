// Package quantity finds the numbers that a text states or implies.
//
// [Find] returns a [Quantity] for each, with its exact value, its [Form] and its unit. It goes through a sentence
// once, and at each token tries these readings in turn:
//
//	clock.go             7:30 pm
//	find.go              a stated number with its sign and currency, read by number.go and fraction.go
//	implied.go           twice, dimes, supplementary
//
// Then compound.go joins "5 feet 3 inches", constant.go implies π, and the amounts are brought to units that agree:
//
//	asked.go             the unit that the question wants, which is also [Asked]
//	usage.go, fixed.go   what the text does with each unit, and which it must keep
//	convert.go, money.go the working unit of each dimension
//	measure.go           each unit's [Dimension], and the [Factor] between two
//
// context.go says where a number counts nothing, and unit.go reads units and rates. [Unreadable] finds a numeral
// that has no value. The words that all of these know are in data/.
package quantity
