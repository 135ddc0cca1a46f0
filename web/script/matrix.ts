/** Keeps the matrix's rows level with the editor's lines, and says which of its cells are in view. */

import type { Editor } from "./editor";

/** In cells, from 0. */
type Shown = (firstRow: number, rows: number, firstColumn: number, columns: number) => void;

export function watchMatrix(matrix: HTMLElement, editor: Editor, shown: Shown) {
  const measure = () => {
    // The style sheet gives a cell's width and height, and the line height here and in the editor, one value.
    const cell = Number.parseFloat(getComputedStyle(matrix).lineHeight);
    if (!cell) return;
    const { scrollTop, clientHeight, scrollLeft, clientWidth } = matrix;
    shown(scrollTop / cell, Math.ceil(clientHeight / cell), scrollLeft / cell, Math.ceil(clientWidth / cell));
  };

  // Each follows the other, but not back from a move that it caused itself.
  const echoes = new Map<HTMLElement, number>();
  const lead = (leader: HTMLElement, follower: HTMLElement) => {
    const isEcho = echoes.get(leader) === leader.scrollTop;
    echoes.delete(leader);
    if (!isEcho && follower.scrollTop !== leader.scrollTop) {
      follower.scrollTop = leader.scrollTop;
      echoes.set(follower, follower.scrollTop);
    }
    measure();
  };
  editor.scroller.addEventListener("scroll", () => lead(editor.scroller, matrix));
  matrix.addEventListener("scroll", () => lead(matrix, editor.scroller));

  const observer = new ResizeObserver(() => lead(editor.scroller, matrix));
  for (const element of [matrix, ...matrix.children]) observer.observe(element);
}
