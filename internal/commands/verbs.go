package commands

// verbs lists every built-in verb. Where two start alike, the earlier has the abbreviation.
func verbs() []chapter {
	return []chapter{
		{"Looking", []*Verb{&look, &lookIn, &lookOn, &lookThrough, &inventory, &exits, &search, &read, &listen, &smell, &feel, &taste, &sense}},
		{"Moving", []*Verb{&goVerb, &enter, &leave, &push, &drive, &recall}},
		{"Carrying", []*Verb{&get, &drop, &put, &putOn, &give, &show, &empty, &weigh, &wear, &wield, &remove, &light, &extinguish, &use}},
		{"Doors and locks", []*Verb{&open, &closeVerb, &lock, &unlock, &pick, &knock, &unhinge, &hang}},
		{"People and shops", []*Verb{&talkTo, &ask, &list, &buy, &sell, &value}},
		{"Talking", append([]*Verb{&say, &emote, &shout, &whisper}, forPlayers(&tellVerb, &reply, &who, &ignore, &unignore, &describe, &pronouns)...)},
		{"Following", forPlayers(&follow, &unfollow, &lose)},
		{"Channels", forPlayers(channelVerbs()...)},
		{"Mail and boards", forPlayers(&mailVerb, &mailRead, &mailDelete, &postVerb, &readNote, &unpost)},
		{"Comforts", forPlayers(append([]*Verb{&mapVerb, &again, &alias, &unalias}, settingVerbs()...)...)},
		{"Feedback", forPlayers(
			reportVerb("bug", "of something that is broken"), reportVerb("typo", "of a mistake in the text"),
			reportVerb("idea", "what would make the game better"), &reportsVerb,
		)},
		{"The game", []*Verb{&help, &passwordVerb, &quit}},
		{"Building", []*Verb{&gotoVerb, &where, &inspect, &clone, &destroy, &reset, &dormant}},
		{"Socials", socialVerbs()},
		{"Admin", adminVerbs()},
	}
}
