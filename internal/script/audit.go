package script

import (
	"fmt"
	"regexp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// audit is a function that a pack has passed to validate, provides or check. It is called
// without a game, once for each value of its subject, and each call has a hook's limits.
type audit struct {
	procedure
	kind    auditKind
	subject string
	code    string // of a check's warnings
	pos     content.Pos
}

// auditKind is the name of the function that declares it.
type auditKind string

const (
	validating auditKind = "validate"
	providing  auditKind = "provides"
	checking   auditKind = "check"
)

// codeInvalid is that of the errors that validate's functions report.
const codeInvalid = "rule"

func auditFunctions() []declaredFunction {
	return group("Checking in a pack",
		declare("validate(subject, function)", atLoad, declareAudit(validating),
			"Has `function(name, value)` look for errors in each entry of a section, or each value of a key"),
		declare(`check(subject, function, code, help="")`, atLoad, declareAudit(checking),
			"The same for warnings, which have that code"),
		declare("provides(subject, function)", atLoad, declareAudit(providing),
			"Has `function(name, value)` say what each lets players do"),
		declare("complain(text, *path)", inAudit, complain,
			"Gives the error or warning, at the line that some keys and indexes lead to"),
		declare("provide(fact, given=[])", inAudit, provide,
			"Says that players can bring a fact about once they can all those given"),
		declare("is_possible(fact)", inAudit, isPossible,
			"Whether players can bring it about"),
		declare("supply_of(id)", inAudit, supplyOf,
			"How many of a thing players can ever meet. It is infinite if more keep coming"),
	)
}

var warningCode = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

func declareAudit(kind auditKind) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var subjects []string
		var function *starlark.Function
		var warning content.WarningRow
		if err := c.unpack(stringsInto{&subjects}, &function, &warning.Code, &warning.Help); err != nil {
			return nil, err
		}
		if !takes(function, 2) {
			return nil, wrongParams(function, []string{"name", "value"})
		}
		if kind == checking {
			if !warningCode.MatchString(warning.Code) {
				return nil, c.errorf(`%.60q cannot be a code (write small words with "-" between, as in "dead-end")`, warning.Code)
			}
			c.declared.keys.Warnings = append(c.declared.keys.Warnings, warning)
		}
		for _, subject := range subjects {
			a := audit{c.declareProcedure(function), kind, subject, warning.Code, c.declaringForPack()}
			c.declared.audits = append(c.declared.audits, a)
		}
		return starlark.None, nil
	}
}

// auditor runs the audits of one kind on one set.
type auditor struct {
	set        *content.Set
	kind       auditKind
	prospects  Prospects // for a check
	locator    *content.Locator
	props      map[any]*props
	findings   []Finding
	provisions []Provision

	// Of the call in hand.
	audit   audit
	subject content.Subject
}

// Finding is what a pack's function has complained of, or a fault in that function.
type Finding struct {
	content.Diagnostic
	// Zone is the one whose `allow` can silence it, unless IsFault.
	Zone    string
	IsFault bool
}

func (p *Program) runAudits(set *content.Set, kind auditKind, prospects Prospects) *auditor {
	a := &auditor{set: set, kind: kind, prospects: prospects, locator: set.NewLocator(), props: map[any]*props{}}
	for _, m := range p.modules {
		for _, each := range m.audits {
			if each.kind == kind {
				a.run(each)
			}
		}
	}
	return a
}

// run stops at the first fault, which would likely come again for each value, and slowly.
func (a *auditor) run(each audit) {
	a.audit = each
	sandbox := newSandbox()
	for _, a.subject = range a.set.Subjects(each.subject) {
		fault := a.call(sandbox)
		if fault != nil && fault.temporary {
			fault = a.call(sandbox) // the first may have paid for reading a large section
		}
		if fault != nil {
			message := fmt.Sprintf("%s failed on %q: %s", fault.Owner, a.subject.Name, fault.UnredactedError())
			a.add(Finding{Diagnostic: content.Diagnostic{Code: "script", Message: message}, IsFault: true}, nil)
			return
		}
	}
}

func (a *auditor) call(sandbox *sandbox) *Fault {
	f := &frame{procedure: a.audit.procedure, thread: new(starlark.Thread), auditor: a}
	args := starlark.Tuple{starlark.String(a.subject.Name), newProps(a.subject.Value).dict}
	return sandbox.run(f, func() error {
		_, err := starlark.Call(f.thread, f.function, args, nil)
		return err
	})
}

func (a *auditor) add(found Finding, path []any) {
	found.Pos = a.locator.Locate(a.subject, path)
	found.Zone = a.subject.Zone
	if a.kind != validating {
		found.Severity = content.Warning
	}
	a.findings = append(a.findings, found)
}

// require returns an error unless the call is made under one of some kinds of audit.
func (c *call) require(kinds ...auditKind) error {
	if slices.Contains(kinds, c.auditor.kind) {
		return nil
	}
	return fmt.Errorf("%s does not work in a function that is passed to %s", c.function.name, c.auditor.kind)
}

func complain(c *call) (starlark.Value, error) {
	const stepsPerComplaint = 1000
	var text string
	if err := c.unpack(&text); err != nil {
		return nil, err
	}
	if err := c.require(validating, checking); err != nil {
		return nil, err
	}
	path := make([]any, len(c.words))
	for i, step := range c.words {
		if name, isName := starlark.AsString(step); isName {
			path[i] = name
		} else if index, err := starlark.AsInt32(step); err == nil {
			path[i] = index
		} else {
			return nil, c.errorf("got %s in the path, want keys and indexes", step.Type())
		}
	}
	c.charge(stepsPerComplaint)
	a := c.auditor
	found := content.Diagnostic{Code: a.audit.code, Message: markup.Clean(fmt.Sprintf("%.*s", maxMessageRunes, text))}
	if a.kind == validating {
		found.Code = codeInvalid
	} else if a.subject.Allows(found.Code, path) {
		return starlark.None, nil
	}
	a.add(Finding{Diagnostic: found}, path)
	return starlark.None, nil
}

// checkSubjects finds the audits that are about nothing that a pack declares.
func (l *linkage) checkSubjects(rules *Program) {
	for _, m := range rules.modules {
		for _, each := range m.audits {
			if err := l.set.CheckSubject(each.subject); err != nil {
				l.errorf(each.pos, "%v", err)
			}
		}
	}
}

func (l *linkage) validate(rules *Program) {
	for _, found := range rules.runAudits(l.set, validating, nil).findings {
		l.problems = append(l.problems, found.Diagnostic)
	}
}

// Check runs the functions that packs have passed to check, and returns their warnings.
func (p *Program) Check(set *content.Set, prospects Prospects) []Finding {
	return p.runAudits(set, checking, prospects).findings
}
