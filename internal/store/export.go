package store

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
)

// Export writes every record of a file as one JSON document, in order and one to a
// line, so that two exports can be compared with diff. It shows them as they are
// stored, so it works on a file that cannot be migrated:
//
//	{"format": 3, "tables": {"TABLE": {"KEY": VALUE, ...}, ...}}
func Export(path string, w io.Writer) error {
	s, err := openStored(path)
	if err != nil {
		return fileError(path, err)
	}
	defer s.Close()
	return s.export(w)
}

func (s *Store) export(w io.Writer) error {
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	fmt.Fprintf(out, `{"format": %d, "tables": {`, s.format())
	var table, endOfTable string
	err := s.scan(nil, func(n name, value []byte) error {
		switch {
		case endOfTable == "":
			fmt.Fprintf(out, "\n  %s: {", quote(n.table))
		case n.table != table:
			fmt.Fprintf(out, "%s,\n  %s: {", endOfTable, quote(n.table))
		default:
			fmt.Fprint(out, ",")
		}
		table = n.table
		endOfTable = "\n  }"
		_, err := fmt.Fprintf(out, "\n    %s: %s", quote(n.key), value)
		return err
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s\n}}\n", endOfTable)
	return out.Flush()
}

// Count returns the number of records.
func (s *Store) Count() (records int, err error) {
	err = s.scan(nil, func(name, []byte) error { records++; return nil })
	return records, err
}

func quote(s string) []byte {
	quoted, _ := json.Marshal(s) // a string always encodes
	return quoted
}
