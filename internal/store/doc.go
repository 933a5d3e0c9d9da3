// Package store keeps the world's records in one bbolt file.
//
// Writing records under their own keys dirties a page for each, which would
// make a commit's time grow with the number of players. So a commit appends its
// whole batch to a journal, and later commits each fold a small slice of the
// journal into the records, in key order, and then trim it. The stored state is
// the records with the journal replayed over them. The file has three buckets:
//
//	meta     "format": the format version, in decimal
//	         "identity": random letters that this database and its copies share
//	         "sum": the sum of the checksums of those and of all the values below
//	records  table, NUL, key: the record's JSON, checksummed
//	journal  sequence number: a bucket whose one value is a batch, checksummed
//
// bbolt trusts its pages, and crashes on ones that are damaged, so a file is
// checked from end to end before it is used. A file is never changed but by a
// commit: all else writes a new one, and renames it into place.
package store
