// Package config reads the server's settings from their defaults, a file, the
// environment and flags, each of which overrides the one before.
package config

import (
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"net/url"
	"time"
)

// FileName is the file that is read from the working folder if none is named.
const FileName = "config.yaml"

//go:embed config.yaml
var defaultFile string

// DefaultFile returns a commented settings file for a world in data/templates.
// It is also where the defaults come from.
func DefaultFile() string { return defaultFile }

// Address is a host and port to listen on; empty is off.
type Address string

// Config holds every setting. Its fields are named as the keys are.
type Config struct {
	Telnet struct {
		Listen         Address
		TrustedProxies []netip.Prefix `mapstructure:"trusted_proxies"`
	}
	TLS struct {
		Listen    Address
		Cert, Key string
	}
	Web struct {
		Listen         Address
		PublicURL      *url.URL `mapstructure:"public_url"` // nil if unset
		TLS            bool
		TrustedProxies []netip.Prefix `mapstructure:"trusted_proxies"`
	}
	Metrics struct {
		Listen Address
	}
	World struct {
		Dir       string // empty for the built-in world
		UseMass   bool   `mapstructure:"use_mass"`
		Watch     bool
		IdleAfter time.Duration `mapstructure:"idle_after"`
	}
	Store struct {
		Dir string
	}
	Backup struct {
		Every time.Duration
		Keep  int
	}
	Limits    Limits
	Passwords struct {
		MemoryKiB int `mapstructure:"memory_kib"`
		Passes    int
	}
	Log struct {
		Level  slog.Level
		Format string
	}
}

// Limits bounds what clients may do. Zero turns a limit off.
type Limits struct {
	Connections           int
	ConnectionsPerAddress int           `mapstructure:"connections_per_address"`
	LoginsPerMinute       int           `mapstructure:"logins_per_minute"`
	FailedPasswords       int           `mapstructure:"failed_passwords"`
	LoginTime             time.Duration `mapstructure:"login_time"`
	CommandsPerSecond     int           `mapstructure:"commands_per_second"`
}

// UsesTLS reports whether any listener needs the certificate.
func (c *Config) UsesTLS() bool { return c.TLS.Listen != "" || c.Web.TLS && c.Web.Listen != "" }

// validate checks what a value's type cannot, and names the key at fault.
func (c *Config) validate() (key string, err error) {
	const minMemoryKiB, maxMemoryKiB, maxPasses = 8, 4 << 20, math.MaxUint8
	switch {
	case c.Store.Dir == "":
		return "store.dir", errors.New("needs a folder")
	case c.UsesTLS() && c.TLS.Cert == "":
		return "tls.cert", errors.New("needs a certificate file, since TLS is on")
	case c.UsesTLS() && c.TLS.Key == "":
		return "tls.key", errors.New("needs a key file, since TLS is on")
	case c.Web.TLS && c.Web.PublicURL == nil:
		return "web.public_url", errors.New("needs the name on the certificate, since web.tls is on")
	case c.Backup.Every != 0 && c.Backup.Every < time.Second:
		return "backup.every", errors.New("must be 0, or 1s or more")
	case c.Passwords.MemoryKiB < minMemoryKiB || c.Passwords.MemoryKiB > maxMemoryKiB:
		return "passwords.memory_kib", fmt.Errorf("must be from %d to %d", minMemoryKiB, maxMemoryKiB)
	case c.Passwords.Passes < 1 || c.Passwords.Passes > maxPasses:
		return "passwords.passes", fmt.Errorf("must be from 1 to %d", maxPasses)
	case c.Log.Format != "text" && c.Log.Format != "json":
		return "log.format", fmt.Errorf("%q is neither text nor json", c.Log.Format)
	}
	return "", nil
}
