// Command versus times the reader's encoder, and the solver, beside onnxruntime-web, in one Chromium tab.
// From the repository's root:
//
//	go run ./browser/versus -python PYTHON [-problems FILE]
//
// PYTHON needs the packages of lab/reader, with onnx and onnxruntime. The command installs onnxruntime-web into its
// own folder with npm, and keeps the models that it makes in .cache/versus.
//
// Both sides run the same merged weights in 8 bits on one thread. onnxruntime gets two models from its own tools,
// with and without its BERT fusions, and the faster counts. The sides take turns; a turn is timed by the processor
// time of the tab's thread, and the ratio is the median over the rounds.
package main
