/** @file A list whose rows are updated in place, so that a refresh never takes the focus away. */

/**
 * @template Item
 * @typedef {{element: HTMLElement, update: (item: Item) => void}} Row
 */

/** @template {{id: number}} Item */
export class KeyedList {
  #list;
  #makeRow;
  /** @type {Map<number, Row<Item>>} */
  #rows = new Map();

  /**
   * @param {HTMLElement} list
   * @param {(item: Item) => Row<Item>} makeRow
   */
  constructor(list, makeRow) {
    this.#list = list;
    this.#makeRow = makeRow;
  }

  /** @param {Item[]} items */
  show(items) {
    const [list, earlier] = [this.#list, this.#rows];
    this.#rows = new Map();
    for (const item of items) {
      const row = earlier.get(item.id) ?? this.#makeRow(item);
      row.update(item);
      this.#rows.set(item.id, row);
    }
    for (const [id, { element }] of earlier) {
      if (this.#rows.has(id)) continue;
      // The focus goes to what is around the list. On the next row, a second Enter would act.
      const around = /** @type {HTMLElement | null} */ (list.closest("[tabindex]"));
      if (element.contains(document.activeElement)) around?.focus({ preventScroll: true });
      element.remove();
    }
    [...this.#rows.values()].forEach(({ element }, index) => {
      if (list.children[index] !== element)
        list.insertBefore(element, list.children[index] ?? null);
    });
  }
}
