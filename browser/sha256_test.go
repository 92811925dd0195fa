package browser

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSumsAgreeWithGo(t *testing.T) {
	tab := newTab(t)
	source, err := os.ReadFile("../static/passage/sha256.js")
	tab.must(err)
	tab.add("sha256.js", source)
	// Every length around the ends of the first blocks, in pieces of a size that changes with it.
	var message []byte
	var want []string
	for n := range 300 {
		want, message = append(want, fmt.Sprintf("%x", sha256.Sum256(message))), append(message, byte(n*n+7))
	}
	got := value[[]string](tab.open(tab.page("")), `import("./sha256.js").then(({Sha256}) => Array.from({length: 300}, (_, n) => {
		const [message, sum, size] = [Uint8Array.from({length: n}, (_, i) => i * i + 7), new Sha256(), 1 + n * 7 % 199];
		for (let at = 0; at < n; at += size) sum.add(message.subarray(at, at + size));
		return sum.finish();
	}))`)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-Go +script:\n%s", diff)
	}
}
