// The least that a Go module can do: the yardstick for the start of ours.
package main

func main() {}
