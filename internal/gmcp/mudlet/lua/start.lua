-- Starts the package, and stops it when it is removed or replaced.

oxidus.stop() -- saving this script in Mudlet's editor runs it again

oxidus.generic_mapper.start()
oxidus.layout.start()
oxidus.commands.start()
oxidus.menu.start()
oxidus.items.start()
oxidus.here.start()
oxidus.carried.start()
oxidus.chat.start()
oxidus.map.start()
oxidus.completion.start()
oxidus.editor.start()
oxidus.strip.start()
oxidus.condition.start()
oxidus.question.start()

-- A new package arrives after the messages of the login. When a profile is opened,
-- these go nowhere, and the login brings it all.
for _, request in ipairs({ "Char.Status", "Room.Info", "Room.Players", "Char.Items.Inv", "Char.Items.Room" }) do
  sendGMCP(request)
end
sendGMCP("Char.Vitals") -- which brings the other stats, effects, time and question too
oxidus.map.fetch()

oxidus.on("sysInstallPackage", function(_, name)
  local is_playing = select(3, getConnectionInfo()) and oxidus.last("Client.GUI")
  if name == "oxidus" and is_playing and not oxidus.editor.is_open() then
    oxidus.commands.clear_sent_line() -- the password
    send("look") -- the panes have covered the ends of the first screen's lines
  end
end)

oxidus.on("sysUninstallPackage", function(_, name)
  if name == "oxidus" then
    oxidus.stop()
    rawset(_G, "oxidus", nil)
  end
end)
