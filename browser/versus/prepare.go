package main

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"letx/model/base"
	"letx/model/readerfile"
)

const (
	home       = "browser/versus"
	onnxFolder = home + "/node_modules/onnxruntime-web/dist"
	siteFolder = "dist/site"
)

//go:embed page.js
var page []byte

func command(env []string, name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), env...), os.Stderr, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}

// prepare returns a folder with all that the page loads, onnxruntime aside, and the reader's file.
func prepare(python, passagePath, solverPath string) (folder string, file []byte, err error) {
	weights, vocabulary, err := base.Fetch()
	if err != nil {
		return "", nil, err
	}
	passage, err := os.ReadFile(passagePath)
	var solver []byte
	if err == nil && solverPath != "" {
		solver, err = os.ReadFile(solverPath)
	}
	if err != nil {
		return "", nil, err
	}
	if file, err = readerfile.Pack(weights, vocabulary, passage, solver); err != nil {
		return "", nil, err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", nil, err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", nil, err
	}

	folder = filepath.Join(".cache", "versus", fmt.Sprintf("%.8s-%.4x", base.WeightsSum, sha256.Sum256(passage)))
	err = os.MkdirAll(folder, 0o755)
	for name, content := range map[string][]byte{
		"index.html": []byte("<!doctype html><title>versus</title>"), "page.js": page, "wasm_exec.js": glue,
		"reader.bin": file, "model.safetensors": weights,
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	if _, missing := os.Stat(filepath.Join(folder, "fused.onnx")); err == nil && missing != nil {
		err = command(nil, python, "lab/reader/python/export_onnx.py", folder, passagePath, folder)
	}
	if _, missing := os.Stat(onnxFolder); err == nil && missing != nil {
		err = command(nil, "npm", "ci", "--prefix", home, "--ignore-scripts", "--no-audit", "--no-fund")
	}
	if err == nil {
		err = command([]string{"GOOS=js", "GOARCH=wasm"},
			"go", "build", "-tags", "wasmsimd", "-o", filepath.Join(folder, "module.wasm"), "./"+home+"/module")
	}
	return folder, file, errors.Join(err, os.Remove(filepath.Join(folder, "model.safetensors")))
}
