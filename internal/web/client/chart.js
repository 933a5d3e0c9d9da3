// Draws one level of one area, as far as it is known.

import { COMPASS, exitsOf } from "./atlas.js";
import { svg } from "./dom.js";

/** @import { Atlas } from "./atlas.js" */
/** @import { Door, Room } from "./protocol.js" */

/** @typedef {{x: number, y: number}} Point */

const CELL = { x: 88, y: 72 };
const LABEL_CHARACTERS = 11;
/** How far, in cells, an exit is drawn when its far room is not on the chart. */
const STUB = 0.56;

/**
 * Returns what to draw and the view box that shows it.
 * @param {Atlas} atlas
 * @param {Room} here
 * @param {Point} size Of the view, in chart units.
 */
export function drawChart(atlas, here, size) {
  const centre = pointOf(here);
  const inView = (/** @type {Point} */ p) => Math.abs(p.x - centre.x) < size.x + CELL.x && Math.abs(p.y - centre.y) < size.y + CELL.y;
  const onLevel = (/** @type {Room} */ room) => here.coords && room.area === here.area && room.coords?.[2] === here.coords[2];
  const rooms = [...atlas.rooms.values()].filter((room) => room.num === here.num || (onLevel(room) && inView(pointOf(room))));
  const points = new Map(rooms.map((room) => [room.num, pointOf(room)]));
  const ways = rooms.flatMap((room) => drawWays(room, points));
  const left = viewStart([...points.values()].map((p) => p.x), centre.x, size.x, CELL.x);
  const top = viewStart([...points.values()].map((p) => p.y), centre.y, size.y, CELL.y);
  return {
    viewBox: `${left} ${top} ${size.x} ${size.y}`,
    shapes: [
      ...ways.flatMap((way) => way.path),
      ...rooms.map((room) => drawRoom(room, room.num === here.num)),
      ...ways.flatMap((way) => way.door),
    ],
  };
}

/**
 * Centres the known rooms along one axis, as far as that leaves the player well in view.
 * @param {number[]} positions
 * @param {number} player
 * @param {number} length
 * @param {number} cell
 */
function viewStart(positions, player, length, cell) {
  const middle = (Math.min(...positions) + Math.max(...positions)) / 2;
  const slack = Math.max(0, length / 2 - cell * 0.75);
  return Math.max(player - slack, Math.min(player + slack, middle)) - length / 2;
}

/**
 * @param {Room} room
 * @returns {Point}
 */
function pointOf({ coords = [0, 0, 0] }) {
  return { x: coords[0] * CELL.x, y: -coords[1] * CELL.y };
}

/**
 * @param {Room} room
 * @param {Map<number, Point>} points
 */
function drawWays(room, points) {
  const from = pointOf(room);
  return exitsOf(room).flatMap(({ exit, to, door }) => {
    const { east = 0, north = 0 } = COMPASS.get(exit) ?? {};
    const far = to === room.num ? undefined : points.get(to);
    if (!far && !east && !north) return [];
    const end = far ?? { x: from.x + east * STUB * CELL.x, y: from.y - north * STUB * CELL.y };
    const kind = far && (east || north) ? "way" : "way faint";
    const along = far ? 0.5 : 0.5 / STUB;
    const middle = { x: from.x + (end.x - from.x) * along, y: from.y + (end.y - from.y) * along };
    const degrees = (Math.atan2(end.y - from.y, end.x - from.x) * 180) / Math.PI;
    const path = svg("line", { class: kind, x1: from.x, y1: from.y, x2: end.x, y2: end.y });
    return [{ path, door: door ? [drawDoor(door, middle, degrees % 180)] : [] }];
  });
}

/**
 * Each state has a shape of its own, not only a colour: two posts, a bar between them, a padlock.
 * @param {Door} door
 * @param {Point} at
 * @param {number} degrees Of the way that it stands across.
 */
function drawDoor({ name, state }, at, degrees) {
  const transform = `translate(${at.x} ${at.y}) rotate(${state === "locked" ? 0 : degrees})`;
  return svg("g", { class: `door ${state}`, transform }, svg("title", {}, `${name} (${state})`), svg("use", { href: `#door-${state}` }));
}

/**
 * A room is a cartouche with its name inside, and a mark for each stair.
 * @param {Room} room
 * @param {boolean} current
 */
function drawRoom(room, current) {
  const { x, y } = pointOf(room);
  const lines = labelLines(room.name);
  const stairs = exitsOf(room).filter(({ exit }) => exit === "u" || exit === "d");
  return svg(
    "g",
    { class: current ? "room current" : "room", transform: `translate(${x} ${y})`, "data-room": room.num },
    svg("title", {}, room.name),
    svg("rect", { x: -34, y: -19, width: 68, height: 38, rx: 3 }),
    ...lines.map((line, i) => svg("text", { y: 3.5 + (i - (lines.length - 1) / 2) * 11 }, line)),
    ...stairs.map(({ exit, door }) => svg("use", { class: `stair ${door?.state ?? ""}`, href: `#stair-${exit}` })),
  );
}

/**
 * Fits a name into three short lines.
 * @param {string} name
 */
function labelLines(name) {
  const fitting = new RegExp(`\\S.{0,${LABEL_CHARACTERS - 1}}(?=\\s|$)|\\S{1,${LABEL_CHARACTERS}}`, "gu");
  const lines = name.replace(/^(the|an?) /i, "").match(fitting) ?? [];
  return lines.slice(0, 3).map((line, i) => (i === 2 && lines.length > 3 ? line + "…" : line));
}
