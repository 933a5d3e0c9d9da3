package content

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// documents parses the file; ok is false if it is not YAML or is past a limit.
func (r *reader) documents() (roots []*yaml.Node, ok bool) {
	if !r.checkCharacters(r.name, r.source) {
		return nil, false
	}
	source := strings.ReplaceAll(r.source, "\u00a0", " ") // as in text pasted from a web page
	limits := loaderlimits.New(loaderlimits.DepthValue(maxYAMLDepth))
	loader, err := yaml.NewLoader(strings.NewReader(source), yaml.WithPlugin(limits))
	var budget aliasBudget
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err != nil {
			break
		}
		if alias := budget.spend(&document, nil, 0); alias != nil {
			r.errorf(alias, codeLimit, "aliases may stand for at most %d values and %d MiB in a file, nested %d deep (use extends instead)",
				maxAliasedValues, maxAliasedBytes>>20, maxYAMLDepth)
			return nil, false
		}
		roots = append(roots, document.Content...)
	}
	if !errors.Is(err, io.EOF) {
		r.syntaxError(err)
		return nil, false
	}
	return roots, true
}

// indexOfControl scans every source at a start, so it avoids strings.IndexFunc's call for each character.
func indexOfControl(source string) int {
	for i, c := range source {
		if c < ' ' && c != '\n' && c != '\t' || c >= 0x7f && c < 0xa0 {
			return i
		}
	}
	return -1
}

// checkCharacters reports the first character that a text file cannot hold.
func (r *reader) checkCharacters(name, source string) bool {
	at := indexOfControl(source)
	if !utf8.ValidString(source) {
		at = strings.IndexRune(source, utf8.RuneError)
	}
	if at < 0 {
		return true
	}
	before := source[:at]
	pos := Pos{name, 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])}
	if c, _ := utf8.DecodeRuneInString(source[at:]); c == utf8.RuneError || c == 0 {
		r.problems.errorf(pos, codeSyntax, "this file is not UTF-8 (save it again with the encoding UTF-8)")
	} else {
		r.problems.errorf(pos, codeSyntax, "the control character %U cannot be in a file (delete it)", c)
	}
	return false
}

// aliasBudget counts what aliases stand for, so that reading a file takes bounded time.
type aliasBudget struct{ values, bytes int }

// spend returns the alias that overdraws the budget, or nil. via is the
// outermost alias on the way to n.
func (b *aliasBudget) spend(n, via *yaml.Node, depth int) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		if via == nil {
			via = n
		}
		n = n.Alias
	}
	if via != nil {
		b.values++
		b.bytes += len(n.Value)
		if b.values > maxAliasedValues || b.bytes > maxAliasedBytes || depth > maxYAMLDepth {
			return via
		}
	}
	for _, child := range n.Content {
		if alias := b.spend(child, via, depth+1); alias != nil {
			return alias
		}
	}
	return nil
}

// syntaxError puts the parser's complaint in a builder's terms.
func (r *reader) syntaxError(err error) {
	pos, start, message := Pos{r.name, 1, 1}, Pos{}, err.Error()
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		message, start = e.Message, Pos{r.name, e.ContextMark.Line, e.ContextMark.Column}
		if e.Mark.Line > 0 {
			pos.Line, pos.Column = e.Mark.Line, e.Mark.Column
		}
	}
	line, code, hint := r.line(pos.Line), codeSyntax, ""
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	conflict := slices.IndexFunc(r.lines, func(line string) bool { return strings.HasPrefix(line, "<<<<<<< ") })
	says := func(words string) bool { return strings.Contains(message, words) }
	quote, entry := r.unclosedQuote(pos.Line), r.bareEntryAbove(pos.Line)
	switch {
	case says("max depth"):
		code, message = codeLimit, fmt.Sprintf("this is nested more than %d deep", maxYAMLDepth)
	case strings.Contains(indent, "\t"):
		pos.Column = 1 + strings.Index(indent, "\t")
		message, hint = "a tab is used for indentation", "YAML needs spaces"
	case conflict >= 0:
		pos = Pos{r.name, conflict + 1, 1}
		message, hint = "this is the marker of a merge conflict", "resolve it"
	case strings.HasPrefix(line, "```"):
		message, hint = "this is a Markdown fence, not YAML", "delete the line"
	case quote.Line > 0:
		pos, message, hint = quote, "the quote that opens here is not closed", "end the text with one"
	case entry != "":
		pos.Line--
		pos.Column = 1 + strings.Index(r.line(pos.Line), "-")
		message, hint = "this entry has keys below it", "write "+quoted("- thing: "+entry)+`, and line them up with "thing"`
	case says("mapping values are not allowed"):
		hint = `put quotes around text that holds ": ", or mend the indentation`
	case says("cannot start any token") || says("unknown anchor") || says("alphabetic or numeric"):
		hint = "put quotes around text that starts with punctuation"
	case says("unknown escape"):
		hint = "a backslash needs single quotes"
	case says("expected ':'") && start.Line > 0:
		pos, hint = start, "write key: value, with a space after the colon"
	case (says("','") || says("end of stream")) && start.Line > 0:
		pos, hint = start, "a bracket or a quote that opens here is not closed"
	default:
		hint = "check the indentation, and that text which starts with a quote also ends with it"
	}
	if hint != "" {
		message += " (" + hint + ")"
	}
	r.problems.errorf(pos, code, "%s", message)
}
