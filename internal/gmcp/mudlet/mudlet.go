// Package mudlet builds the package that Mudlet installs when the server offers
// it with Client.GUI: a map, lists of things with their menus, a chat pane, and
// the gauges, effects, time and questions of a world that has them.
package mudlet

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/xml"
	"fmt"
	"io"
	"sync"
)

// Name is the package's name. Mudlet needs its URL to end in Name+".mpackage".
const Name = "oxidus"

//go:embed lua/*.lua
var sources embed.FS

// scriptOrder is the order in which Mudlet must run the scripts.
var scriptOrder = []string{
	"core", "generic_mapper", "commands", "wrap", "pane", "layout", "menu", "items", "tree",
	"here", "carried", "chat", "rooms", "map", "completion", "editor",
	"strip", "gauges", "times", "condition", "question", "start",
}

const config = `mpackage = %q
author = "oxidusd"
title = "Oxidus"
description = "What you carry, what is around you, a map, a chat pane and the game's gauges."
version = %q
`

// Package returns the .mpackage file, which is the same for the same sources.
// The caller must not change it.
func Package() []byte { return built().archive }

// Version is a digest of the scripts, so Mudlet reinstalls just when they change.
func Version() string { return built().version }

type release struct {
	archive []byte
	version string
}

var built = sync.OnceValue(func() release {
	r, err := build()
	if err != nil {
		panic(err) // all of its input is compiled in
	}
	return r
})

func build() (release, error) {
	scripts, err := scriptsXML()
	if err != nil {
		return release{}, err
	}
	digest := sha256.Sum256(scripts)
	version := fmt.Sprintf("%x", digest[:6])

	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, file := range []struct{ name, content string }{
		{"config.lua", fmt.Sprintf(config, Name, version)},
		{Name + ".xml", xml.Header + string(scripts)},
	} {
		entry, err := w.Create(file.name)
		if err != nil {
			return release{}, err
		}
		if _, err := io.WriteString(entry, file.content); err != nil {
			return release{}, err
		}
	}
	err = w.Close()
	return release{archive.Bytes(), version}, err
}

// document is what Mudlet's XMLimport reads of a package of scripts.
type document struct {
	XMLName xml.Name `xml:"MudletPackage"`
	Version string   `xml:"version,attr"`
	Scripts []script `xml:"ScriptPackage>Script"`
}

type script struct {
	IsActive string `xml:"isActive,attr"`
	IsFolder string `xml:"isFolder,attr"`
	Name     string `xml:"name"`
	Source   string `xml:"script"`
}

func scriptsXML() ([]byte, error) {
	doc := document{Version: "1.001"}
	for _, name := range scriptOrder {
		source, err := sources.ReadFile("lua/" + name + ".lua")
		if err != nil {
			return nil, err
		}
		doc.Scripts = append(doc.Scripts, script{IsActive: "yes", IsFolder: "no", Name: Name + " " + name, Source: string(source)})
	}
	return xml.MarshalIndent(doc, "", "\t")
}
