std = "lua51"

-- All that the package may use of Mudlet. testdata/fake.lua defines each.
local api = {
  "gmcp", "speedWalkDir", "speedWalkPath",
  "registerAnonymousEventHandler", "killAnonymousEventHandler", "tempTimer", "killTimer", "send", "sendGMCP",
  "createLabel", "createMiniConsole", "createMapper", "moveWindow", "resizeWindow", "showWindow", "hideWindow",
  "getMainWindowSize", "getBorderRight", "setBorderRight", "calcFontSize", "setMiniConsoleFontSize",
  "setWindowWrap", "enableScrollBar", "setBackgroundColor", "setBgColor", "setFgColor",
  "clearWindow", "echo", "echoPopup",
  "getAreaTable", "addAreaName", "roomExists", "addRoom", "getRoomArea", "setRoomArea",
  "getRoomCoordinates", "setRoomCoordinates", "getRoomsByPosition", "setRoomName", "setRoomEnv",
  "setExit", "setExitStub", "addSpecialExit", "clearSpecialExits", "getDoors", "setDoor", "centerview",
}

globals = { "oxidus", "mudlet", "doSpeedWalk" }
files["lua"] = { read_globals = api }
files["testdata"] = { globals = api }
