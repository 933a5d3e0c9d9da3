std = "lua51"

-- All that the package may use of Mudlet. testdata/fake defines each.
local api = {
  "gmcp", "raiseEvent", "registerAnonymousEventHandler", "killAnonymousEventHandler", "tempTimer", "killTimer",
  "getEpoch",

  "command", "send", "denyCurrentSend", "sendSocket", "sendGMCP", "getConnectionInfo", "getCommandSeparator",
  "getCmdLine", "printCmdLine", "clearCmdLine", "addCmdLineSuggestion", "removeCmdLineSuggestion", "tempAlias",
  "killAlias",

  "createLabel", "createMiniConsole", "createMapper", "moveWindow", "resizeWindow", "showWindow", "hideWindow",
  "raiseWindow", "getMainWindowSize", "getMousePosition", "getBorderRight", "setBorderRight", "calcFontSize",
  "setMiniConsoleFontSize", "setWindowWrap", "disableScrollBar", "setBackgroundColor", "setBgColor", "setFgColor",
  "clearWindow", "echo", "setLabelStyleSheet", "setLabelCursor", "setLabelClickCallback",
  "setLabelDoubleClickCallback", "setLabelMoveCallback", "setLabelWheelCallback", "setLabelOnLeave",
  "setBorderBottom",

  "speedWalkTo", "getAreaTable", "addAreaName", "createRoomID", "addRoom", "deleteRoom", "getRooms",
  "setRoomIDbyHash", "getRoomIDbyHash", "getRoomHashByID", "getRoomArea", "getRoomName", "getRoomChar",
  "getRoomExits", "getSpecialExitsSwap", "getDoors", "getAllRoomUserData", "getCustomLines", "setRoomArea",
  "resetRoomArea", "setRoomCoordinates", "setRoomName", "setRoomEnv", "setExit", "setExitStub",
  "addSpecialExit", "removeSpecialExit", "setDoor", "centerview", "setMapZoom", "getMapUserData", "setMapUserData",
  "getRoomCoordinates", "getRoomsByPosition", "setConfig", "disableMapInfo",

  "yajl", "utf8",
}

globals = { "oxidus", "mudlet", "doSpeedWalk" }
files["lua"] = { read_globals = api }
files["testdata"] = { globals = api }
