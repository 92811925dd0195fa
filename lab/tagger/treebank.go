package tagger

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"letx/core/text"
)

// sentence is a sentence of the treebank, in lower case.
type sentence struct {
	words, lemmas []string
	tags          []uint8
}

// plainQuotes makes the treebank's words look like the tokeniser's.
var plainQuotes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "``", `"`, "''", `"`)

// readTreebank reads CoNLL-U, plain or gzipped.
func readTreebank(conllu io.Reader) ([]sentence, error) {
	input, err := unzipped(conllu)
	if err != nil {
		return nil, fmt.Errorf("reading the treebank: %w", err)
	}
	var sentences []sentence
	lines, open := bufio.NewScanner(input), false
	for number := 1; lines.Scan(); number++ {
		line := lines.Text()
		if line == "" || line[0] == '#' {
			open = false
			continue
		}
		columns := strings.Split(line, "\t")
		if len(columns) != 10 {
			return nil, fmt.Errorf("treebank line %d has %d columns, and CoNLL-U has 10", number, len(columns))
		}
		if strings.ContainsAny(columns[0], "-.") { // a range or an empty node
			continue
		}
		tag, ok := text.ParseTag(columns[3])
		if !ok {
			return nil, fmt.Errorf("treebank line %d: %q is not a universal part of speech", number, columns[3])
		}
		if !open {
			sentences, open = append(sentences, sentence{}), true
		}
		s := &sentences[len(sentences)-1]
		s.words = append(s.words, plainQuotes.Replace(strings.ToLower(columns[1])))
		s.lemmas = append(s.lemmas, strings.ToLower(columns[2]))
		s.tags = append(s.tags, uint8(tag))
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("reading the treebank: %w", err)
	}
	if len(sentences) == 0 {
		return nil, errors.New("the treebank has no sentences")
	}
	return sentences, nil
}

func unzipped(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		return gzip.NewReader(buffered)
	}
	return buffered, nil
}
