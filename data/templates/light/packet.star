# The scene that follows the story's end, for all who have a view of the sea.
SHORE = ["harbour/jetty", "harbour/quay", "harbour/sea-wall", "harbour/beach", "causeway", "skerry"]
ALOFT = ["lamp-room", "gallery"]

# Each beat has its delay from the lighting of the beacon.
BEATS = [
    ("20s", "The mail packet feels her way round the end of the reef."),
    ("45s", "The mail packet lies off the jetty, and a sack of letters is thrown most of the way ashore."),
    ("70s", "The mail packet dips her flag to the lighthouse, and stands out to sea."),
]

def show_on(places, text):
    for place in places:
        tell_room(room(place), text, sense = "vision")

def bring_packet_in():
    for delay, text in BEATS:
        later(delay, show_on, SHORE + ALOFT, text)
