package ui

import (
	"reflect"
	"regexp"
	"testing"
)

func TestEveryTextIsFilledInAndFreeOfJargon(t *testing.T) {
	jargon := regexp.MustCompile(`(?i)template|beam|alignment|derivation`)
	for _, table := range []any{English, English.Live, English.Teach, English.Passage, EnglishApp(), EnglishApp().Live, EnglishEmbed()} {
		for field, v := range reflect.ValueOf(table).Fields() {
			if v.IsZero() || v.Kind() == reflect.String && jargon.MatchString(v.String()) {
				t.Errorf("%s is %q", field.Name, v)
			}
		}
	}
}

func TestNothingInlineThatAPolicyWouldBlock(t *testing.T) {
	inline := regexp.MustCompile(`<style|<script>| style=| on[a-z]+="`)
	for _, markup := range []string{
		HTML(english.Page(Files{}, EnglishApp())),
		HTML(english.Frame(Files{}, EnglishApp())),
		HTML(english.Shell(english.Passage())),
		HTML(english.Passage().Body),
		HTML(Embed(EnglishEmbed()).Body),
		HTML(english.Result(sale, saleResult(t))),
	} {
		if found := inline.FindString(markup); found != "" {
			t.Errorf("found %q in\n%s", found, markup)
		}
	}
}
