package features_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

func TestEveryMessageCouldHaveBeenWrittenByABuilder(t *testing.T) {
	idForm := regexp.MustCompile(`^[a-z]+\.[a-z_]+$`)
	for _, m := range features.Extension().Messages {
		text, problems := markup.Parse(m.Text)
		sentence, err := m.Reword(text)
		if !idForm.MatchString(m.ID) {
			t.Errorf("%q is not an id like get.done", m.ID)
		}
		if len(problems) > 0 || err != nil || !slices.Equal(sentence, m.Sentence) {
			t.Errorf("%s: %v %v", m.ID, problems, err)
		}
		if m.Text == "" || m.Text != strings.Join(strings.Fields(m.Text), " ") {
			t.Errorf("%s is empty, or has spaces or line breaks that YAML would not keep", m.ID)
		}
		for i, word := range m.Words {
			if !slices.ContainsFunc(sentence, func(p message.Piece) bool { return p.Kind == message.Word && p.Word == i }) {
				t.Errorf("%s does not use its word %q", m.ID, word)
			}
		}
	}
}

// The compiler cannot count a message's words, so this does.
func TestEveryMessageIsGivenAsManyWordsAsItHas(t *testing.T) {
	folders, _ := filepath.Glob("*")
	checked := 0
	for _, folder := range append(folders, "../commands", "../commands/shorthand") {
		var files []*ast.File
		positions := token.NewFileSet()
		paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
		for _, path := range paths {
			file, err := parser.ParseFile(positions, path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		for call, wanted := range wordsWanted(files) {
			checked++
			if call.given != wanted {
				t.Errorf("%v: %s is given %d words, and has %d", positions.Position(call.pos), call.name, call.given, wanted)
			}
		}
	}
	if checked < 300 {
		t.Errorf("only %d uses were found", checked)
	}
}

type messageUse struct {
	pos   token.Pos
	name  string
	given int
}

// wordsWanted finds the calls that tell a message by the name of its variable.
func wordsWanted(files []*ast.File) map[messageUse]int {
	words := map[string]int{}
	inspect(files, func(spec *ast.ValueSpec) {
		if len(spec.Values) != 1 {
			return
		}
		if call, ok := spec.Values[0].(*ast.CallExpr); ok && methodOf(call) == "Add" {
			words[spec.Names[0].Name] = len(call.Args) - 2
		}
	})
	tellers := strings.Fields("Tell TellActor TellOthers TellIn TellViewer FromAfar Refuse RefuseFor Render Write WriteLine")
	uses := map[messageUse]int{}
	inspect(files, func(call *ast.CallExpr) {
		operands := call.Args
		if methodOf(call) == "With" {
			operands = append([]ast.Expr{call.Fun.(*ast.SelectorExpr).X}, operands...)
		} else if !slices.Contains(tellers, methodOf(call)) {
			return
		}
		for i, operand := range operands {
			if name, ok := operand.(*ast.Ident); ok {
				if wanted, isMessage := words[name.Name]; isMessage {
					uses[messageUse{call.Pos(), name.Name, len(operands) - i - 1}] = wanted
					return
				}
			}
		}
	})
	return uses
}

func methodOf(call *ast.CallExpr) string {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		return selector.Sel.Name
	}
	return ""
}

func inspect[Node ast.Node](files []*ast.File, visit func(Node)) {
	for _, file := range files {
		for n := range ast.Preorder(file) {
			if node, ok := n.(Node); ok {
				visit(node)
			}
		}
	}
}
