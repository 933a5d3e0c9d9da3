package world

// Queue is a heap.Interface, with the earliest entry first.
type Queue[T interface{ Before(other T) bool }] []T

func (q Queue[T]) Len() int           { return len(q) }
func (q Queue[T]) Less(i, j int) bool { return q[i].Before(q[j]) }
func (q Queue[T]) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }

// Push is for container/heap to call.
func (q *Queue[T]) Push(entry any) { *q = append(*q, entry.(T)) }

// Pop is for container/heap to call.
func (q *Queue[T]) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// IsMostlyStale reports whether a queue for so many live entries is worth rebuilding.
func (q Queue[T]) IsMostlyStale(live int) bool {
	const allowance = 1024 // which spares a small queue
	return len(q) > 2*live+allowance
}
