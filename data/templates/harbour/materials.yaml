# A material speaks for the senses that a thing's own text leaves out.
materials:
  timber: {touch: The grain is raised by salt and rain., hearing: It gives a dull knock., smell: Tar and old wood.}
  iron: {touch: It is cold and scabbed with rust., taste: It tastes like a cut lip., hearing: It rings faintly.}
  copper: {touch: It is worn smooth., taste: It tastes of other people's pockets.}
  glass: {touch: It is cold and perfectly smooth., hearing: It gives a thin ting.}
  stone: {touch: It is gritty and damp., taste: It tastes of salt.}
  wool: {touch: It scratches., smell: It smells of sheep in the rain.}
