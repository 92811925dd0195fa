package practice

import (
	_ "embed"

	"letx/core/text/wordlist"
)

//go:embed data/words.txt
var wordFile string

//go:embed data/signs.txt
var signFile string

var (
	gapWords      = wordlist.Members(wordFile, "gap")
	multipleWords = wordlist.Members(wordFile, "multiple")
	fillers       = wordlist.Members(wordFile, "filler")
	subunits      = wordlist.Members(wordFile, "subunit")
	signs         = wordlist.Heads(signFile)
	remainders    = wordlist.Members(wordFile, "remainder")
	symbols       = wordlist.Members(wordFile, "symbol")
	numberWords   = wordlist.Members(wordFile, "number")
	ratioWords    = wordlist.Members(wordFile, "ratio")
	roundingWords = wordlist.Members(wordFile, "rounding")
)
