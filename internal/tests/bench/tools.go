package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// tools times the builder's and the admin's commands. Run at two scales, it shows how they grow.
func (b *bench) tools() {
	rooms := b.scaled(largeWorldRooms)
	s := testbed.Prepare(b.t, testbed.Options{World: largeWorldFiles(rooms)})
	for name, text := range circleFiles(rooms) {
		s.WriteFile(filepath.Join("circle", name), text)
	}
	s.Start()
	defer s.Stop()
	for _, command := range []string{
		"import circle circle imported", "check world", "map world -o world.svg",
		"admin reload", "admin backup copy.db", "db verify copy.db", "db export copy.db",
	} {
		var times figures
		for range b.runs {
			testbed.Must(b.t, os.RemoveAll(filepath.Join(s.Dir, "imported")))
			times = append(times, b.timeCommand(s, strings.Fields(command)...))
		}
		printFigure(strings.Join(strings.Fields(command)[:2], " ")+", ms", times.median(), noTarget)
	}
}

func (b *bench) timeCommand(s *testbed.Server, args ...string) float64 {
	return timed(func() {
		if output, code := s.Run("", args...); code != 0 {
			b.t.Fatalf("%v: %.2000s", args, output)
		}
	})
}

// circleFiles returns a CircleMUD world that is one long street, with an object
// and a mobile in every other room.
func circleFiles(rooms int) map[string]string {
	const zoneRooms = 100
	files := map[string]string{}
	for first := 0; first < rooms; first += zoneRooms {
		var wld, obj, mob, zon strings.Builder
		zone := first / zoneRooms
		fmt.Fprintf(&zon, "#%d\nWard %[1]d~\n%d %d 30 2\n", zone, first, first+zoneRooms-1)
		for n := first; n < min(first+zoneRooms, rooms); n++ {
			fmt.Fprintf(&wld, "#%d\nLane %[1]d~\n%s~\n%d 0 1\n", n, strings.Repeat(roomText+"\n", 3), zone)
			fmt.Fprintf(&wld, "D1\n~\n~\n0 -1 %d\nD3\n~\n~\n0 -1 %d\nS\n", (n+1)%rooms, (n+rooms-1)%rooms)
			if n%2 == 0 {
				fmt.Fprintf(&obj, "#%d\nhelmet~\na helmet~\nA helmet lies here.~\n~\n9 0 17\n1 0 0 0\n4 10 1\n", n)
				fmt.Fprintf(&mob, "#%d\nguard~\nthe guard~\nA guard stands here.\n~\nHe is bored.\n~\n2 0 0 S\n1 20 9 1d1+9 1d2+0\n5 10\n8 8 1\n", n)
				fmt.Fprintf(&zon, "M 0 %d 1 %[1]d\nE 1 %[1]d 1 6\n", n)
			}
		}
		zon.WriteString("S\n")
		for kind, text := range map[string]string{"wld": wld.String(), "obj": obj.String(), "mob": mob.String(), "zon": zon.String()} {
			files[fmt.Sprintf("%s/%d.%[1]s", kind, zone)] = text + "$\n"
		}
	}
	return files
}
