package text

import (
	_ "embed" // for the data files

	"letx/core/text/pos"
	"letx/core/text/wordlist"
)

var (
	//go:embed data/tagger.bin
	tagger pos.Model
	//go:embed data/characters.txt
	charactersFile string
	//go:embed data/entities.txt
	entitiesFile string
	//go:embed data/latex.txt
	latexFile string
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/asides.txt
	asidesFile string
	//go:embed data/lemmas.txt
	lemmasFile string
	//go:embed data/spelling.txt
	spellingFile string
	//go:embed data/misspellings.txt
	misspellingsFile string
)

// words returns a list of data/words.txt, which says what each is for.
func words(head string) wordlist.Set { return wordlist.Members(wordsFile, head) }
