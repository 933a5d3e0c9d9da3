-- Starts the package, and stops it when it is removed or replaced.

oxidus.stop() -- saving this script in Mudlet's editor runs it again

oxidus.generic_mapper.start()
oxidus.panes.start()
oxidus.status.start()
oxidus.items.start(oxidus.trees.redraw)
oxidus.map.start()
oxidus.chat.start()

oxidus.on("sysUninstallPackage", function(_, name)
  if name == "oxidus" then
    oxidus.stop()
    rawset(_G, "oxidus", nil)
  end
end)
