package store

import (
	"bytes"
	"maps"
	"slices"
)

const (
	// A generation is full at either size. Larger ones fold a busy record less
	// often, but take longer to sort, and to replay at a start.
	generationBytes   = 8 << 20
	generationRecords = 16384

	// A generation is folded while the next fills by two thirds, and trimmed, which
	// is cheaper, in a further sixth. So the journal holds two at most.
	foldPace = 1.5
	trimPace = 6
	// minFoldSteps keeps a quiet server's fold moving.
	minFoldSteps = 2
)

// generation is a run of batches in the journal.
type generation struct {
	values         latestValues
	batches, bytes int
}

// journal is what is known of the journal bucket. Batches join the recent
// generation until it is full; it then becomes the old one, and is folded.
//
// A crash at any step is harmless: replaying any suffix of a folded generation
// sets each record that it names to the value it has already.
type journal struct {
	maxBytes, maxRecords int
	recent, old          generation
	toFold               []name // what is left of old.values, sorted
	toTrim               int    // how many of old.batches are left
}

func newJournal() journal {
	return journal{maxBytes: generationBytes, maxRecords: generationRecords, recent: generation{values: latestValues{}}}
}

// fullness is 1 for a generation that has just become full.
func (j *journal) fullness(g generation) float64 {
	return max(float64(g.bytes)/float64(j.maxBytes), float64(len(g.values))/float64(j.maxRecords))
}

// replay notes a batch that is in the file already. It copies the batch.
func (j *journal) replay(batch []byte) error { return j.note(bytes.Clone(batch)) }

func (j *journal) note(batch []byte) error {
	j.recent.batches++
	j.recent.bytes += footprint(batch)
	return j.recent.values.apply(batch)
}

// commit appends a batch, and does a share of the folding in proportion to it.
func (j *journal) commit(b *buckets, batch []byte) error {
	before := j.fullness(j.recent)
	if err := j.note(batch); err != nil {
		return err
	}
	if err := b.appendBatch(batch); err != nil {
		return err
	}
	growth := j.fullness(j.recent) - before
	if err := j.fold(b, growth); err != nil {
		return err
	}
	if j.toTrim > 0 || j.fullness(j.recent) < 1 {
		return nil
	}
	j.turnOver()
	// A batch as large as a generation is gone again before it is ever written.
	return j.fold(b, growth)
}

func (j *journal) turnOver() {
	j.old = j.recent
	j.recent = generation{values: latestValues{}}
	j.toFold = slices.AppendSeq(make([]name, 0, len(j.old.values)), maps.Keys(j.old.values))
	slices.SortFunc(j.toFold, compareNames)
	j.toTrim = j.old.batches
}

// fold does the part of the old generation's work that is owed for a growth in the
// recent one's fullness: first its records, then its batches.
func (j *journal) fold(b *buckets, growth float64) error {
	// A start makes the whole journal one generation and begins its fold anew, so a
	// server that is killed often enough would never finish one.
	if j.fullness(j.old) > 2 {
		growth = 1
	}
	steps := func(pace float64, total, left int) int {
		return min(left, minFoldSteps+int(min(pace*growth, 1)*float64(total)))
	}

	n := steps(foldPace, len(j.old.values), len(j.toFold))
	for _, record := range j.toFold[:n] {
		if err := b.setRecord(record.bytes(), j.old.values[record]); err != nil {
			return err
		}
	}
	j.toFold = j.toFold[n:]
	if len(j.toFold) > 0 || j.toTrim == 0 {
		return nil
	}
	n = steps(trimPace, j.old.batches, j.toTrim)
	j.toTrim -= n
	if j.toTrim == 0 {
		j.old = generation{}
		j.toFold = nil
	}
	return b.dropBatches(n)
}

// rawRecord is a record's stored name and its JSON, which is empty for a deletion.
type rawRecord struct{ key, value []byte }

// unfolded returns what the records bucket may lack, under a prefix of stored names.
func (j *journal) unfolded(prefix []byte) []rawRecord {
	var changes []rawRecord
	add := func(n name, value []byte) {
		if key := n.bytes(); bytes.HasPrefix(key, prefix) {
			changes = append(changes, rawRecord{key, value})
		}
	}
	for n, value := range j.recent.values {
		add(n, value)
	}
	for _, n := range j.toFold {
		if _, newer := j.recent.values[n]; !newer {
			add(n, j.old.values[n])
		}
	}
	return changes
}
