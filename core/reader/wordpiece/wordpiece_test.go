package wordpiece_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"letx/core/reader/wordpiece"
	"letx/lab/corpus"
	"letx/lab/datatest"
)

func TestSplit(t *testing.T) {
	vocabulary := []string{"[CLS]", "[SEP]", "[UNK]", "cafe", "##s", "un", "##told", "1", ",", "250", "$", "[", "]", "sep", "中"}
	tokenizer, err := wordpiece.New(strings.Join(vocabulary, "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"Cafés\u00a0untold":              "cafe=Café ##s=s un=un ##told=told",
		"$1,250":                         "$=$ 1=1 ,=, 250=250",
		"unknown cafe":                   "[UNK]=unknown cafe=cafe",
		"ca\u00adfe\xff":                 "cafe=ca\u00adfe",
		"[SEP]":                          "[=[ sep=SEP ]=]",
		"中中":                             "中=中 中=中",
		" \u200b":                        "",
		"cafe" + strings.Repeat("s", 97): "[UNK]=cafe" + strings.Repeat("s", 97),
	} {
		var got []string
		for _, p := range tokenizer.Split(text) {
			got = append(got, vocabulary[p.ID]+"="+text[p.Start:p.End])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	if _, err := wordpiece.New("a\nb\n"); err == nil {
		t.Error("a vocabulary without [CLS] was accepted")
	}
}

// The checksums, of ids and offsets, come from lab/reader/python/record_tokens.py.
func TestAgreesWithTheReferenceOnSQuAD(t *testing.T) {
	tokenizer := datatest.Tokenizer(t)
	data, err := corpus.ReadText(datatest.Path(t, "data/squad/dev-v1.1.json.gz"))
	if err != nil {
		t.Fatal(err)
	}
	var squad struct {
		Data []struct {
			Paragraphs []struct {
				Context string
				QAs     []struct{ Question string }
			}
		}
	}
	if err := json.Unmarshal(data, &squad); err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, article := range squad.Data {
		count, sum := 0, crc32.NewIEEE()
		add := func(text string) {
			for _, p := range tokenizer.Split(text) {
				count++
				fmt.Fprintln(sum, p.ID, utf8.RuneCountInString(text[:p.Start]), utf8.RuneCountInString(text[:p.End]))
			}
		}
		for _, p := range article.Paragraphs {
			add(p.Context)
			for _, qa := range p.QAs {
				add(qa.Question)
			}
		}
		fmt.Fprintln(&got, count, sum.Sum32())
	}
	want, err := os.ReadFile("testdata/squad.txt")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("pieces and checksums by article (-reference +ours):\n%s", diff)
	}
}
