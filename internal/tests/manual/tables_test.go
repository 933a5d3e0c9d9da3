package manual

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// referenceTables returns the Markdown of each generated table, by its marker's name.
func referenceTables() map[string]string {
	extension := features.Extension()
	files := content.Reference(extension)
	scripts := script.Reference(commands.ScriptAPI(features.All()))

	tables := keyTables(files.Keys)
	tables["warnings"] = warningTable(files.Warnings)
	tables["hooks"] = scriptTables(scripts.Hooks, "Hook", "When")
	tables["functions"] = scriptTables(scripts.Functions, "Function", "Does or returns")
	tables["attributes"] = scriptTables(scripts.Attributes, "Attribute", "Value")
	tables["events"] = eventTable(scripts.Events, commands.Events(features.All()))
	tables["settings"] = settingTable(config.Reference())
	tables["messages"] = messageTable(extension.Messages)
	return tables
}

// keyTables makes a table for each mapping, and for each sort of template.
func keyTables(keys []content.KeyRow) map[string]string {
	tables := map[string]string{}
	for _, key := range keys {
		for _, place := range placesOf(key) {
			name := "keys of " + place
			if tables[name] == "" {
				tables[name] = header("Key", "Meaning")
			}
			tables[name] += row(code(key.Name), meaningIn(place, key))
		}
	}
	return tables
}

const doorsAndWindows = "doors and windows"

func placesOf(key content.KeyRow) (places []string) {
	if key.In != content.InTemplate {
		return []string{key.In}
	}
	if slices.Contains(key.Kinds, content.Room) {
		places = append(places, "rooms")
	}
	if slices.Contains(key.Kinds, content.Thing) {
		places = append(places, "things")
	}
	if slices.Contains(key.Kinds, content.Door) || slices.Contains(key.Kinds, content.Window) {
		places = append(places, doorsAndWindows)
	}
	if len(places) == 3 {
		return []string{"any template"}
	}
	return places
}

func meaningIn(place string, key content.KeyRow) string {
	meaning := plain(key.Help)
	if key.Required {
		meaning += " Required."
	}
	if place == doorsAndWindows && !slices.Contains(key.Kinds, content.Window) {
		meaning += " Doors only."
	}
	if place == doorsAndWindows && !slices.Contains(key.Kinds, content.Door) {
		meaning += " Windows only."
	}
	return meaning
}

func warningTable(warnings []content.WarningRow) string {
	table := header("Code", "Cause")
	for _, warning := range warnings {
		table += row(code(warning.Code), warning.Help)
	}
	return table
}

// scriptTables makes a table for each group. One without a name takes the title.
func scriptTables(rows []script.Row, title, meaning string) string {
	var tables []string
	for i, r := range rows {
		if i == 0 || r.Group != rows[i-1].Group {
			tables = append(tables, header(cmp.Or(r.Group, title), meaning))
		}
		tables[len(tables)-1] += row(code(r.Signature), r.Help)
	}
	return strings.Join(tables, "\n")
}

// eventTable describes the events. It only names the actions, which the game's help describes.
func eventTable(heard []script.Row, events []*commands.Event) string {
	table := header("Event", "When")
	var actions []string
	for _, r := range heard {
		name, _, _ := strings.Cut(r.Signature, "(")
		if slices.ContainsFunc(events, func(e *commands.Event) bool { return e.Name == name }) {
			table += row(code(r.Signature), plain(r.Help))
		} else {
			actions = append(actions, r.Signature)
		}
	}
	return table + "\nThe actions are " + codeList(actions) + ".\n"
}

func settingTable(settings []config.Row) string {
	table := header("Setting", "Default", "Meaning")
	for _, setting := range settings {
		meaning := setting.Help
		if setting.Flag != "" {
			meaning += " Flag " + code(setting.Flag) + "."
		}
		table += row(code(setting.Setting), cmp.Or(code(setting.Default), "none"), meaning)
	}
	return table
}

func messageTable(messages []*message.Message) string {
	table := header("Id", "Text", "Fields")
	byID := func(a, b *message.Message) int { return cmp.Compare(a.ID, b.ID) }
	for _, m := range slices.SortedFunc(slices.Values(messages), byID) {
		fields := slices.DeleteFunc(m.Fields(), func(field string) bool { return field == "actor" })
		table += row(code(m.ID), code(m.Text), strings.Join(fields, ", "))
	}
	return table
}
