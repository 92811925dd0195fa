// Package base fetches the pretrained model that the reader's adapters were trained on. It is not ours, so it is not
// in the repository.
//
// The files come from the folder in LETX_BASE_MODEL if that is set; else from the user's cache; else from the model
// hub (HF_ENDPOINT names a mirror), after which they are cached. Wherever they come from, their SHA-256 is checked.
package base
