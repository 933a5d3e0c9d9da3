classes:
  warrior:
    about: Hits hard, and is hard to kill.
    grows: {hp: 4, might: 0.6}
  rogue:
    about: Strikes first, is seldom hit, and is at home in the dark.
    grows: {hp: 2, energy: 1, aim: 0.6, dodge: 1, might: 0.4}
  mage:
    about: Frail, but burns foes, heals friends and makes light.
    grows: {hp: 1, energy: 5}
