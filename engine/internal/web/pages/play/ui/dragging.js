/** @import { Action } from "../game/actions.js" */
/** @import { Place } from "../game/inventory.js" */

/** What is dragged, with the place in the bags or the slot of the bar that it comes from.
 * @typedef {Action & { place?: Place, barSlot?: number }} Dragged */

/** @type {Dragged | null} */
let dragged = null;

addEventListener("dragend", () => {
  dragged = null;
});

/** The properties of an element that can be dragged. @param {Dragged} what */
export function draggable(what) {
  /** @param {DragEvent} event */
  const ondragstart = (event) => {
    dragged = what;
    // Some browsers drag nothing that has no data.
    event.dataTransfer?.setData("application/x-realmsmith", "");
  };
  return { draggable: true, ondragstart };
}

/** The properties of an element that takes what is dropped on it. @param {(what: Dragged) => void} take */
export function dropTarget(take) {
  return {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      if (dragged) take(dragged);
    },
  };
}
