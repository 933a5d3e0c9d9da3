package circle

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

const (
	coinKey   = "gold"
	playerKey = "adventurer"
	// standing is the only position in which the original's mobiles move.
	standing = 8
)

func (o *object) isFixed() bool { return !o.wear.has(wearTake) }

// isMoney is true of what turns into coins when it is picked up in the original.
func (o *object) isMoney() bool { return o.itemType == itemMoney && !o.isFixed() && o.values[0] > 0 }

func (o *object) coins() int { return o.values[0] }

// isBoard guesses, since the original attaches boards in its C source.
func (o *object) isBoard() bool {
	words := keywordsIn(o.keywords + " " + o.short)
	return o.isFixed() && o.itemType != itemContainer && slices.Contains(words, "bulletin") && slices.Contains(words, "board")
}

// prepareObject works out what other records need to know of an object before any is written.
func (c *converter) prepareObject(o *object) {
	if o.isMoney() {
		c.report.mend(moneyPile, o)
		return
	}
	if weight := min(max(o.weight, 0), maxPounds); weight != o.weight {
		o.weight = weight
		c.report.mend(weightOutOfRange, o)
	}
	for bit, slot := range wearSlots {
		if o.slot == "" && o.wear.has(1<<bit) {
			o.slot = slot
		}
	}
	if o.itemType == itemContainer {
		c.prepareLock(o)
	}
}

func (c *converter) prepareLock(o *object) {
	f := flags(o.values[1])
	o.lock.pickproof = f.has(containerPickproof)
	if f.has(containerLocked) {
		o.lock.state = locked
	} else if f.has(containerClosed) {
		o.lock.state = closed
	}
	if o.lock.state != open && !(f.has(containerCloseable) && f.has(containerClosed)) {
		c.report.mend(lockContradictory, o)
	}
	if o.lock.state != open || f.has(containerCloseable) {
		for _, key := range c.findKeys([]int{o.values[2]}, o) {
			o.lock.id = key.ownLock()
		}
	}
}

// namesNode starts a thing's template.
func (c *converter) namesNode(n names, owner *entry) mapping {
	m := newMapping()
	keywords := keywordsIn(n.keywords)
	short := c.name(n.short, owner)
	short.plain = strings.TrimRight(short.plain, ". ")
	if first, rest, _ := strings.Cut(short.plain, " "); rest != "" && english.IsStopWord(first) {
		short.plain = strings.ToLower(first[:1]) + short.plain[1:]
	}
	name := c.markup(short, owner)
	if len(keywords) == 0 && len(keywordsIn(short.plain)) == 0 {
		keywords = []string{owner.kind}
	}
	if name == "" {
		name = asMarkup(english.Article(keywords[0]) + " " + keywords[0])
		c.report.mend(unnamed, owner)
	}
	m.set("short", name)
	m.set("keywords", keywords)
	// The original lists no one whose line is empty, and tbaMUD nothing whose line starts with a dot.
	if here := plainText(n.here); here == "" || here[0] == '.' && !strings.HasPrefix(here, "..") {
		m.set("here", textNode(""))
	} else {
		m.set("here", wrap(c.markup(joinLines(c.decode(english.Capitalize(n.here), owner)), owner)))
	}
	return m
}

func (c *converter) objectNode(o *object) mapping {
	var details []detail
	if !o.isBoard() { // a board's descriptions only say that it is out of order
		details = c.details(o.extras, &o.entry)
	}
	n := o.names
	long := ""
	if own := ownDescription(o, details); own >= 0 {
		n.keywords += " " + strings.Join(details[own].names, " ")
		long = details[own].text
		details = slices.Delete(details, own, own+1)
	}
	m := c.namesNode(n, &o.entry)
	m.set("long", c.prose(long, &o.entry))
	if o.itemType == itemNote {
		m.set("read", c.prose(o.action, &o.entry))
	}
	m.set("details", c.detailsNode(details, long, &o.entry))
	m.set("tags", o.tags())
	if o.weight > 0 {
		m.set("mass", (load(o.weight) * pound).String())
	}
	m.set("fixed", o.isFixed())
	m.set("board", o.isBoard())
	if !o.isFixed() {
		m.set("price", max(o.cost, 0))
		m.set("wear", o.slot)
	}
	if hours := o.values[2]; o.itemType == itemLight && hours != 0 {
		m.set("light", "lamp")
		m.set("switchable", hours > 0 && !o.isFixed())
	}
	var opens []string
	for _, id := range o.opens {
		opens = append(opens, qualify(id.zone, id.name, o.zone))
	}
	m.set("opens", opens)
	m.set("returns", len(opens) > 0 && !o.isFixed())
	c.writeContainer(m, o)
	if o.affects > 0 || o.extra.has(itemInvisible) || o.itemType != itemContainer && o.values != [4]int{} {
		c.report.lose(objectPowers, o)
	}
	return m
}

// ownDescription returns the index of the detail that the object's earliest keyword shows, or -1.
func ownDescription(o *object, details []detail) int {
	owners := map[string]int{}
	for i, d := range details {
		for _, name := range d.names {
			owners[name] = i
		}
	}
	name := strings.ToLower(plainText(o.short))
	phrase := english.Analyze(name)
	for _, word := range slices.Insert(keywordsIn(o.keywords), 0, name[phrase.HeadStart:phrase.HeadEnd]) {
		if i, ok := owners[word]; ok {
			return i
		}
	}
	return -1
}

// typeTag returns the tag by which shops buy an item type, or "".
func typeTag(itemType int) string {
	if itemType <= 0 || itemType >= len(itemTypes) {
		return ""
	}
	return strings.NewReplacer("liq container", "drink").Replace(strings.ToLower(itemTypes[itemType]))
}

func (o *object) tags() []string {
	var tags []string
	if tag := typeTag(o.itemType); tag != "" && !o.isFixed() && !o.extra.has(itemNoSell) {
		tags = append(tags, tag)
	}
	if slices.ContainsFunc(keywordsIn(o.keywords), func(word string) bool { return strings.HasPrefix(word, "lockpick") }) {
		tags = append(tags, "lockpick")
	}
	return tags
}

func (c *converter) writeContainer(m mapping, o *object) {
	fill, isFilled := c.fills[&o.entry]
	if o.itemType != itemContainer {
		if isFilled {
			m.set("capacity", max(fill.roundedUp(), pound).String())
			c.report.mend(notAContainer, o)
		}
		return
	}
	switch capacity := load(o.values[0]) * pound; {
	case capacity <= 0:
		m.set("ignore_capacity", true)
	case capacity < fill:
		m.set("capacity", fill.roundedUp().String())
		c.report.mend(overfull, o)
	default:
		m.set("capacity", capacity.String())
	}
	m.set("closeable", flags(o.values[1]).has(containerCloseable) && o.lock.state == open)
	m.set("closed", o.lock.state == closed)
	o.lock.write(m, o.zone)
}

func (c *converter) mobileNode(mob *mobile) mapping {
	m := c.namesNode(mob.names, &mob.entry)
	m.set("long", c.prose(mob.description, &mob.entry))
	m.set("living", true)
	m.set("pronouns", [...]string{"it", "he", "she", "they"}[min(max(mob.sex, 0), 3)])
	if !mob.flags.has(mobileSentinel) && mob.position == standing {
		m.set("wanders", "1m")
		m.set("roams", !mob.flags.has(mobileStayZone))
	}
	gold := max(mob.gold, 0)
	if fill := c.fills[&mob.entry] + load(gold)*coinLoad; fill > usualLoad {
		m.set("capacity", fill.roundedUp().String())
		c.report.mend(overloaded, mob)
	}
	if gold > 0 {
		purse := newMapping()
		purse.set("thing", c.coinID(mob.zone))
		purse.set("count", gold)
		m.set("contents", []*yaml.Node{purse.compact("")})
	}
	if mob.shop != nil {
		m.set("shop", c.shopNode(mob))
	}
	c.report.lose(mobileStats, mob)
	return m
}

// coinID names the one currency, which lives in the zone of the start.
func (c *converter) coinID(from *zone) string { return qualify(c.start.zone, coinKey, from) }

func coinNode() mapping {
	m := newMapping()
	m.set("short", "a gold coin")
	m.set("mass", coinLoad.String())
	m.set("currency", "gold")
	m.set("value", 1)
	return m
}

// playerNode is strong enough for the original's armour, a piece of which may weigh 100 lb.
func playerNode() mapping {
	m := newMapping()
	m.set("short", "an adventurer")
	m.set("living", true)
	m.set("capacity", "250 lb")
	return m
}
