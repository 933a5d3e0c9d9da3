package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"github.com/oxidusd/oxidusd/internal/english"
)

const envPrefix = "OXIDUS"

// flagFor names the flag that overrides a key, if one does.
func flagFor(key string) string {
	return map[string]string{"telnet.listen": "listen", "world.dir": "world", "store.dir": "data"}[key]
}

func variableFor(key string) string {
	return envPrefix + "_" + strings.ToUpper(strings.ReplaceAll(key, ".", "_"))
}

// AddFlags declares the flags that Load reads.
func AddFlags(flags *pflag.FlagSet) {
	flags.String("config", "", "read settings from `FILE` (default: "+FileName+", if there is one)")
	flags.String("listen", "", "listen for telnet on `HOST:PORT` (setting telnet.listen)")
	flags.String("world", "", "read the world from `DIR` (setting world.dir)")
	flags.String("data", "", "keep the database in `DIR` (setting store.dir)")
}

// Keys returns the name of every setting, sorted.
func Keys() []string {
	return slices.Sorted(slices.Values(defaults().AllKeys()))
}

// Load reads the settings. flags must have been through AddFlags. An error is
// one line that names the setting and where its value came from.
func Load(flags *pflag.FlagSet) (*Config, error) {
	file, written, err := readFile(flags)
	if err != nil {
		return nil, err
	}
	v := defaults()
	if err := merge(v, written, file); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	v.SetEnvPrefix(envPrefix)
	v.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	v.AllowEmptyEnv(true)
	v.AutomaticEnv()
	for _, key := range v.AllKeys() {
		if flags.Changed(flagFor(key)) {
			v.Set(key, flags.Lookup(flagFor(key)).Value.String())
		}
	}

	var c Config
	if key, err := decode(v, &c); err != nil {
		return nil, fmt.Errorf("%s: %s: %w", origin(key, flags, file), key, err)
	}
	return &c, nil
}

// StoreDir reads store.dir alone, so that a running server can be found in spite
// of a mistake in another setting.
func StoreDir(flags *pflag.FlagSet) (string, error) {
	const key = "store.dir"
	if dir := cmp.Or(flags.Lookup(flagFor(key)).Value.String(), os.Getenv(variableFor(key))); dir != "" {
		return dir, nil
	}
	file, written, err := readFile(flags)
	if err != nil {
		return "", err
	}
	return besideFile(file, cmp.Or(written.GetString(key), defaults().GetString(key))), nil
}

// readFile takes a missing file for an empty one, unless a flag has named it.
func readFile(flags *pflag.FlagSet) (file string, written *viper.Viper, err error) {
	named := flags.Lookup("config").Value.String()
	file = cmp.Or(named, FileName)
	text, err := os.ReadFile(file)
	if err != nil && (named != "" || !errors.Is(err, fs.ErrNotExist)) {
		return "", nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	if written, err = parse(string(text)); err != nil {
		return "", nil, fmt.Errorf("%s: %w", file, err)
	}
	return file, written, nil
}

func besideFile(file, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

func defaults() *viper.Viper {
	file, err := parse(defaultFile)
	if err != nil {
		panic(err) // it is compiled in
	}
	v := viper.New()
	for _, key := range file.AllKeys() {
		v.SetDefault(key, file.Get(key))
	}
	v.SetDefault("world.dir", "")
	return v
}

func parse(text string) (*viper.Viper, error) {
	v := viper.New()
	v.SetConfigType("yaml")
	if err := v.ReadConfig(strings.NewReader(text)); err != nil {
		cause := cmp.Or(errors.Unwrap(err), err).Error()
		cause = strings.NewReplacer("yaml: ", "", "unmarshal errors:", "").Replace(cause)
		return nil, errors.New(strings.Join(strings.Fields(cause), " ") + invisibleCause(text))
	}
	return v, nil
}

// invisibleCause points out white space that looks right and is not YAML's.
func invisibleCause(text string) string {
	at := regexp.MustCompile(`(?m)^ *\t|^[^#\n]*\x{A0}`).FindStringIndex(text)
	if at == nil {
		return ""
	}
	return fmt.Sprintf(" (line %d has a tab or a no-break space: use plain spaces)", 1+strings.Count(text[:at[0]], "\n"))
}

// merge lays a file over the defaults. It goes key by key because viper would
// read a key without a value as absent, and an empty listen means off.
func merge(v, written *viper.Viper, file string) error {
	known := slices.Sorted(slices.Values(v.AllKeys()))
	for _, key := range slices.Sorted(slices.Values(written.AllKeys())) {
		value := written.Get(key)
		inSection := slices.IndexFunc(known, func(k string) bool { return strings.HasPrefix(k, key+".") })
		switch {
		case slices.Contains(known, key):
			v.SetDefault(key, cmp.Or[any](value, ""))
		case inSection < 0:
			return unknownKey(key, known)
		case value != nil:
			return fmt.Errorf("%s is a section, with keys such as %s", key, known[inSection])
		}
	}
	for _, key := range []string{"tls.cert", "tls.key", "world.dir", "store.dir"} {
		v.SetDefault(key, besideFile(file, v.GetString(key)))
	}
	return nil
}

func unknownKey(key string, known []string) error {
	// A key that lost its indentation is nearer in meaning than in spelling.
	meant, _ := english.Closest(key, known)
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, "."+key) }); i >= 0 {
		meant = known[i]
	}
	if meant == "" {
		return fmt.Errorf("unknown setting %q", key)
	}
	return fmt.Errorf("unknown setting %q (did you mean %q?)", key, meant)
}

func decode(v *viper.Viper, c *Config) (key string, err error) {
	err = v.UnmarshalExact(c, viper.DecodeHook(convert))
	if bad, ok := errors.AsType[*mapstructure.DecodeError](err); ok {
		return strings.ToLower(bad.Name()), bad.Unwrap()
	}
	if err != nil {
		return "", err
	}
	return c.validate()
}

// origin says where a key's value came from.
func origin(key string, flags *pflag.FlagSet, file string) string {
	if flags.Changed(flagFor(key)) {
		return "--" + flagFor(key)
	}
	if _, set := os.LookupEnv(variableFor(key)); set {
		return variableFor(key)
	}
	return file
}
