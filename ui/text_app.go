package ui

// AppText is what letx's own pages say about working offline. It is apart from Text, since the module needs none of it.
type AppText struct {
	Updated, UpdateNow, Install, Save, Frame string
	// Incomplete takes the place of the failure "damaged" in the one-file page.
	Incomplete string
	Live       AppLiveText
}

// AppLiveText is the APP of static/globals.d.ts. Words in braces are replaced.
type AppLiveText struct {
	Kept       string `json:"kept"`
	SolverKept string `json:"solverKept"`
	Impossible string `json:"impossible"`
	NotKept    string `json:"notKept"`
	NotUpdated string `json:"notUpdated"`
	Making     string `json:"making"`
	Made       string `json:"made"`
	NotMade    string `json:"notMade"`
	Foreign    string `json:"foreign"`
	// Causes has the codes of static/service/messages.d.ts that LiveText.Failures lacks.
	Causes struct {
		Stale   string `json:"stale"`
		Full    string `json:"full"`
		Blocked string `json:"blocked"`
	} `json:"causes"`
}

// EnglishApp returns the AppText in English.
func EnglishApp() AppText {
	t := AppText{
		Updated:    "A new version of letx is ready. Your work and your lessons will be kept.",
		UpdateNow:  "Update now",
		Install:    "Install as an app",
		Save:       "Save letx as one file",
		Frame:      "Word problem solver",
		Incomplete: "This file is incomplete or damaged. Copy it or download it again.",
		Live: AppLiveText{
			Kept:       "letx is saved on this device, and works without the internet.",
			SolverKept: "The solver is saved on this device, and works without the internet. The rest is saved after your first problem.",
			Impossible: "This page cannot stay on your device. To use letx without the internet, save it as one file.",
			NotKept:    "letx could not be saved for use without the internet. {cause}",
			NotUpdated: "There is a new version, but it could not be saved. This one still works. {cause}",
			Making:     "Making the file…",
			Made:       "letx.html is in your downloads. It opens from any folder or USB stick.",
			NotMade:    "The file could not be made. {cause}",
			Foreign:    "The setting “{name}” was left out: its file must be on the same website as letx.",
		},
	}
	t.Live.Causes.Stale = "The website sent an old or damaged copy of {file}. Try again in a few minutes."
	t.Live.Causes.Full = "This device has no room left. Free some space, then try again."
	t.Live.Causes.Blocked = "This browser will not let letx save here."
	return t
}
