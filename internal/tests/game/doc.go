// Package game tests the features together: sessions, scripts, GMCP, reloads and
// accidents, and the speed of commands.
package game
