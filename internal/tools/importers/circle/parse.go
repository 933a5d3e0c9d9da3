package circle

import (
	"slices"
	"strings"
)

// Each parser returns nil if the part that every record must have is unreadable.
// After a later error it returns what it has read.

func parseRoom(s *scanner) *room {
	r := &room{name: s.text(), description: s.text()}
	fields := s.fields(3) // the zone, one or four words of flags, the sector
	s.number(fields[0])
	r.flags = parseFlags(fields[1])
	r.sector = s.number(fields[len(fields)-1])
	if s.err != nil {
		return nil
	}
	for line := s.line(); line != ""; line = s.line() {
		direction, isNumbered := leadingNumber(strings.TrimSpace(line[1:]))
		switch {
		case line[0] == 'D' && isNumbered:
			e := &exit{direction: direction, description: s.text(), keywords: s.text(), from: r}
			if n := s.numbers(3); s.err == nil {
				e.doorType, e.keyVnum, e.toVnum = n[0], n[1], n[2]
				r.exits = append(r.exits, e)
			}
		case line != "S":
			parseAddition(s, line, &r.entry, &r.extras)
		}
	}
	return r
}

// parseAddition reads what may follow either a room or an object.
func parseAddition(s *scanner, line string, e *entry, extras *[]extra) {
	switch strings.Fields(line)[0] {
	case "E":
		if x := (extra{s.text(), s.text()}); s.err == nil {
			*extras = append(*extras, x)
		}
	case "T":
		e.triggers++
	default:
		s.skip()
	}
}

func parseObject(s *scanner) *object {
	o := &object{names: names{s.text(), s.text(), s.text()}, action: s.text()}
	fields := s.fields(3)
	o.itemType = s.number(fields[0])
	o.extra = parseFlags(fields[1])
	o.wear = parseFlags(fields[2])
	if len(fields) >= 9 { // four words for each bitvector
		o.wear = parseFlags(fields[5])
	}
	o.values = [4]int(s.numbers(4))
	n := s.numbers(2)
	o.weight, o.cost = n[0], n[1]
	if s.err != nil {
		return nil
	}
	for line := s.line(); line != ""; line = s.line() {
		if line == "A" {
			s.numbers(2)
			o.affects++
		} else {
			parseAddition(s, line, &o.entry, &o.extras)
		}
	}
	return o
}

func parseMobile(s *scanner) *mobile {
	m := &mobile{names: names{s.text(), s.text(), s.text()}, description: s.text()}
	fields := s.fields(4)
	s.number(fields[len(fields)-2]) // the alignment: a number, unless a text has overrun
	m.flags = parseFlags(fields[0])
	s.line() // the level and dice
	m.gold = s.numbers(1)[0]
	n := s.numbers(3)
	m.position, m.sex = n[1], n[2]
	if s.err != nil {
		return nil
	}
	for line := s.line(); line != ""; line = s.line() {
		if strings.HasPrefix(line, "T ") {
			m.triggers++
		}
	}
	return m
}

func parseZone(s *scanner) *zone {
	z := &zone{bottom: -1}
	line := s.line()
	for range 2 { // tbaMUD puts the builders before the name
		text, _, hasTilde := strings.Cut(line, "~")
		if n, _ := leadingNumbers(line, 3); hasTilde || len(n) < 3 {
			z.builders = z.name
			z.name = text
			line = s.line()
		}
	}
	n, rest := leadingNumbers(line, 4)
	switch len(n) {
	case 3:
		z.top, z.minutes, z.mode = n[0], n[1], n[2]
	case 4:
		z.bottom, z.top, z.minutes, z.mode = n[0], n[1], n[2], n[3]
		if len(rest) >= 4 && rest[0][0] != '*' {
			z.flags = parseFlags(rest[0])
		}
	default:
		s.fail("expected the zone's range, lifespan and reset mode, found %.40q", line)
		return nil
	}
	for line := s.line(); line != "" && line[0] != 'S'; line = s.line() {
		n, _ := leadingNumbers(line[1:], 4)
		needed := 4
		if line[0] == 'G' || line[0] == 'R' {
			needed = 3
		}
		if len(n) < needed || !strings.Contains("MOGEPDRTV", line[:1]) {
			s.skip()
			continue
		}
		c := command{letter: line[0], chained: n[0] != 0, line: s.at}
		copy(c.args[:], n[1:])
		z.commands = append(z.commands, c)
	}
	return z
}

// leadingNumbers splits a line into at most limit numbers and the words after them.
func leadingNumbers(line string, limit int) (numbers []int, rest []string) {
	for rest = strings.Fields(line); len(rest) > 0 && len(numbers) < limit; rest = rest[1:] {
		n, ok := leadingNumber(rest[0])
		if !ok {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers, rest
}

// parseShop reads both formats: in the old one each list has five places, and
// in version 3 it ends at -1.
func parseShop(s *scanner) *shop {
	const oldListLength, messages = 5, 7
	sh := &shop{}
	isVersion3 := slices.ContainsFunc(s.lines[:min(s.at, 3)], func(line string) bool {
		return strings.Contains(line, "Shop File") || strings.Contains(line, "v3.0")
	})
	readList := func(read func() int) (list []int) {
		for i := 0; s.err == nil && (isVersion3 || i < oldListLength); i++ {
			if n := read(); n >= 0 {
				list = append(list, n)
			} else if isVersion3 {
				break
			}
		}
		return list
	}
	sh.products = readList(func() int { return s.numbers(1)[0] })
	sh.markup, sh.pays = s.decimal(), s.decimal()
	sh.buys = readList(func() int { return sh.parseBuyType(s) })
	for range messages {
		s.text()
	}
	s.line() // the temper
	s.line() // the flags
	sh.keeper = s.numbers(1)[0]
	if s.err != nil {
		return nil
	}
	return sh
}

// parseBuyType reads an item type, by number or name, which keywords may follow.
func (sh *shop) parseBuyType(s *scanner) int {
	line, _, _ := strings.Cut(strings.ToUpper(s.line()), ";")
	n, ok := leadingNumber(line)
	rest := strings.TrimLeft(line, "-0123456789")
	if !ok {
		n = slices.IndexFunc(itemTypes[:], func(name string) bool { return strings.HasPrefix(line, name) })
		if n < 0 {
			s.fail("expected an item type, found %.40q", line)
			return n
		}
		rest = line[len(itemTypes[n]):]
	}
	sh.isPicky = sh.isPicky || strings.TrimSpace(rest) != ""
	return n
}
