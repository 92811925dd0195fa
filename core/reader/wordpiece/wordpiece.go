// Package wordpiece cuts a text into the pieces that an uncased BERT knows, as the reference tokeniser does.
//
// [New] takes the vocabulary, and [Tokenizer.Split] gives each [Piece] with its place in the text.
package wordpiece

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longestWord is in characters. A longer word is one unknown piece.
const longestWord = 100

// Piece is a word, a part of one, or a mark.
type Piece struct {
	ID         int32
	Start, End int  // in bytes of the text as given
	Follows    bool // it goes on with the word of the piece before
}

// Tokenizer holds a vocabulary.
type Tokenizer struct {
	Opening, Separator int32 // [CLS] and [SEP]

	unknown       int32
	first, follow map[string]int32
}

// New reads a vocab.txt: one piece a line, with ## before those that go on with a word.
func New(vocabulary string) (*Tokenizer, error) {
	t := &Tokenizer{first: map[string]int32{}, follow: map[string]int32{}}
	id := int32(0)
	for line := range strings.Lines(vocabulary) {
		line = strings.TrimRight(line, "\r\n")
		if rest, follows := strings.CutPrefix(line, "##"); follows {
			t.follow[rest] = id
		} else {
			t.first[line] = id
		}
		id++
	}
	for name, to := range map[string]*int32{"[CLS]": &t.Opening, "[SEP]": &t.Separator, "[UNK]": &t.unknown} {
		var known bool
		if *to, known = t.first[name]; !known {
			return nil, errors.New("the vocabulary lacks one of [CLS], [SEP] and [UNK]")
		}
	}
	return t, nil
}

// word is a run of letters in normal form. Its byte i came from the character text[starts[i]:ends[i]].
type word struct {
	letters      []byte
	starts, ends []int
}

// Split accepts any bytes. A "[SEP]" in the text is plain text.
func (t *Tokenizer) Split(text string) []Piece {
	pieces := make([]Piece, 0, len(text)/3) // room enough for prose
	var w word
	flush := func() {
		pieces = t.cut(pieces, &w)
		w = word{w.letters[:0], w.starts[:0], w.ends[:0]}
	}
	for at, r := range text {
		switch {
		case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co) && !strings.ContainsRune("\t\n\r", r):
			continue
		case unicode.IsSpace(r):
			flush()
			continue
		}
		end := at + utf8.RuneLen(r)
		for _, plain := range norm.NFD.String(text[at:end]) {
			if unicode.Is(unicode.Mn, plain) {
				continue
			}
			alone := standsAlone(plain)
			if alone {
				flush()
			}
			for w.letters = utf8.AppendRune(w.letters, unicode.ToLower(plain)); len(w.starts) < len(w.letters); {
				w.starts, w.ends = append(w.starts, at), append(w.ends, end)
			}
			if alone {
				flush()
			}
		}
	}
	flush()
	return pieces
}

// ideographs are the blocks in which BERT takes each character for a word.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4dbf, Stride: 1}, {Lo: 0x4e00, Hi: 0x9fff, Stride: 1}, {Lo: 0xf900, Hi: 0xfaff, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x20000, Hi: 0x2a6df, Stride: 1}, {Lo: 0x2a700, Hi: 0x2ceaf, Stride: 1}, {Lo: 0x2f800, Hi: 0x2fa1f, Stride: 1}},
}

func standsAlone(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) || unicode.Is(ideographs, r)
}

// cut appends the pieces of w, each the longest that the vocabulary has.
func (t *Tokenizer) cut(pieces []Piece, w *word) []Piece {
	before, known := len(pieces), t.first
	for from := 0; from < len(w.letters); known = t.follow {
		to := len(w.letters)
		if utf8.RuneCount(w.letters) > longestWord {
			to = from
		}
		for ; to > from; to-- {
			if id, ok := known[string(w.letters[from:to])]; ok {
				pieces = append(pieces, Piece{id, w.starts[from], w.ends[to-1], from > 0})
				break
			}
		}
		if to == from {
			return append(pieces[:before], Piece{ID: t.unknown, Start: w.starts[0], End: w.ends[len(w.ends)-1]})
		}
		from = to
	}
	return pieces
}
