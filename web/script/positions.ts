/** Between the engine's positions, which count characters from 1, and the editor's UTF-16 offsets. */

import type { Text } from "@codemirror/state";

export interface Region {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export function rangeOf(text: Text, region: Region) {
  return { from: offsetOf(text, region.line, region.column), to: offsetOf(text, region.end_line, region.end_column) };
}

function offsetOf(text: Text, line: number, column: number): number {
  if (line > text.lines) return text.length;
  const { from, text: characters } = text.line(Math.max(line, 1));
  let units = 0;
  for (let count = 1; count < column && units < characters.length; count++) {
    units += (characters.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  }
  return from + units;
}

export function positionOf(text: Text, offset: number): [line: number, column: number] {
  const line = text.lineAt(offset);
  return [line.number, [...line.text.slice(0, offset - line.from)].length + 1];
}
