// The rooms that a character has seen.

/** @import { Room } from "./protocol.js" */

/** The oldest are forgotten past this, which also keeps them within a browser's storage. */
const MAX_ROOMS = 5000;
const MAX_ROUTE_STEPS = 20;

/** @type {Map<string, {name: string, east: number, north: number}>} */
export const COMPASS = new Map([
  ["n", { name: "north", east: 0, north: 1 }],
  ["ne", { name: "northeast", east: 1, north: 1 }],
  ["e", { name: "east", east: 1, north: 0 }],
  ["se", { name: "southeast", east: 1, north: -1 }],
  ["s", { name: "south", east: 0, north: -1 }],
  ["sw", { name: "southwest", east: -1, north: -1 }],
  ["w", { name: "west", east: -1, north: 0 }],
  ["nw", { name: "northwest", east: -1, north: 1 }],
  ["u", { name: "up", east: 0, north: 0 }],
  ["d", { name: "down", east: 0, north: 0 }],
]);

/** @param {string} exit A key of Room.exits. */
export function exitName(exit) {
  return COMPASS.get(exit)?.name ?? exit;
}

/** @param {string} exit */
export function walkCommand(exit) {
  return COMPASS.get(exit)?.name ?? `go ${exit}`;
}

/**
 * A room's exits in the order of the compass, and then those with labels.
 * @param {Room} room
 */
export function exitsOf({ exits = {}, doors = {} }) {
  const doorAt = new Map(Object.entries(doors));
  const keys = new Set([...COMPASS.keys(), ...Object.keys(exits)]);
  return [...keys].filter((exit) => Object.hasOwn(exits, exit)).map((exit) => ({ exit, to: exits[exit], door: doorAt.get(exit) }));
}

export class Atlas {
  /** @type {Room | undefined} As it is seen now. */
  here;

  /** @param {Room[]} rooms */
  constructor(rooms = []) {
    /** By number, the latest visit last. */
    this.rooms = new Map(rooms.map((room) => [room.num, room]));
  }

  /** @param {Room} room */
  visit(room) {
    this.here = room;
    // Darkness hides a room's name and exits, but not the memory of them.
    const dark = room.light === "black" || room.light === "shapes";
    const known = dark ? this.rooms.get(room.num) : undefined;
    this.rooms.delete(room.num);
    this.rooms.set(room.num, known && room.light === "black" ? known : { ...room, name: known?.name ?? room.name });
    if (this.rooms.size > MAX_ROOMS) this.rooms.delete(this.rooms.keys().next().value ?? 0);
    for (const { to, door } of exitsOf(room)) {
      const far = this.rooms.get(to);
      const back = far && far.num !== room.num ? exitsOf(far).filter((way) => way.to === room.num && way.door) : [];
      // Both sides of a door always agree. With two doors between the same rooms, which is which is unknown.
      if (door && back.length === 1 && back[0].door) back[0].door.state = door.state;
    }
  }

  /** The commands that lead to each known room through no shut door, nearest first. */
  routes() {
    /** @type {Map<number, string[]>} It grows as it is walked. */
    const routes = new Map(this.here ? [[this.here.num, []]] : []);
    for (const [num, route] of routes) {
      const room = this.rooms.get(num);
      for (const { exit, to, door } of room && route.length < MAX_ROUTE_STEPS ? exitsOf(room) : []) {
        if (this.rooms.has(to) && !routes.has(to) && (door?.state ?? "open") === "open") routes.set(to, [...route, walkCommand(exit)]);
      }
    }
    routes.delete(this.here?.num ?? 0);
    return routes;
  }
}
