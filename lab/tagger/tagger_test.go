package tagger_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"letx/lab/datatest"
	"letx/lab/tagger"
)

const shippedFile = "../../core/text/data/tagger.bin"

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestShippedTaggerIsAccurate(t *testing.T) {
	dev := read(t, datatest.Path(t, "data/ud-ewt/en_ewt-ud-dev.conllu"))
	accuracy, err := tagger.Accuracy(read(t, shippedFile), bytes.NewReader(dev))
	if err != nil || accuracy < 0.93 {
		t.Errorf("accuracy is %.4f, want at least 0.93; error: %v", accuracy, err)
	}
}

// This also fails when the features change and the file is not trained again.
func TestSeedOneGivesTheShippedFile(t *testing.T) {
	train := read(t, datatest.Path(t, "data/ud-ewt/en_ewt-ud-train.conllu.gz"))
	model, err := tagger.Train(bytes.NewReader(train), 1)
	if err != nil || !bytes.Equal(model, read(t, shippedFile)) {
		t.Errorf("training does not give %s; error: %v", shippedFile, err)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for treebank, want := range map[string]string{
		"# only a comment\n":                     "no sentences",
		"1\tHens\then\n":                         "line 1 has 3 columns",
		"1\tHens\then\tNNS\t_\t_\t0\troot\t_\t_": `"NNS" is not`,
		"\x1f\x8b":                               "reading the treebank",
	} {
		if _, err := tagger.Train(strings.NewReader(treebank), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", treebank, err, want)
		}
	}
	if _, err := tagger.Accuracy([]byte("short"), strings.NewReader("")); err == nil || !strings.Contains(err.Error(), "has 5") {
		t.Errorf("a short file gives the error %v", err)
	}
}
